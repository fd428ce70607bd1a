import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;

/** Speaks Wings of Marcel's protocol on standard input and output. Whatever a bot prints goes to standard error. */
public final class Marcel {
    private static final BufferedReader INPUT = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    private static final PrintStream OUTPUT = System.out;

    private Marcel() {}

    public interface Player {
        Command fly(Views.Wings view, List<Command> legal, Tools tools);

        Command adventure(Views.Rpg view, List<Command> legal, Tools tools);

        /** Called when its game is "won", "lost" or "unfinished". */
        default void end(String status, int score) {}
    }

    /** `random` is seeded for each game, so one seed always gives the same game. */
    public record Tools(Random random, Model model) {}

    /** A game inside the model. It lasts until the bot answers this turn. */
    public record State(int state, String status) {}

    /** The real rules, for looking ahead. It knows only what the view shows, and guesses the dice and the fog. */
    public static final class Model {
        private Model() {}

        /** A game that looks like this turn's view. Each sample is another guess. */
        public State fromView(int sample) {
            return Json.as(State.class, ask(Map.of("op", "fromView", "sample", sample)));
        }

        public List<Command> legal(State state) {
            return commands(ask(Map.of("op", "legal", "state", state.state())).get("legal"));
        }

        /** The state after a command. The one given stays as it is. */
        public State next(State state, Command command) {
            return Json.as(State.class, ask(Map.of("op", "next", "state", state.state(), "command", command.fields())));
        }

        /** `kind` is Views.Wings.class or Views.Rpg.class. */
        public <View> View view(State state, Class<View> kind) {
            return Json.as(kind, ask(Map.of("op", "view", "state", state.state())).get("view"));
        }

        private static Map<?, ?> ask(Map<String, Object> request) {
            send(Map.of("type", "model", "requests", List.of(request)));
            Map<?, ?> result = (Map<?, ?>) ((List<?>) receive().get("results")).get(0);
            if (result.get("error") instanceof Map<?, ?> error) {
                throw new IllegalArgumentException((String) error.get("message"));
            }
            return result;
        }
    }

    /** Plays until the games are over, with a new player for each. */
    public static void play(Supplier<Player> players) {
        System.setOut(System.err);
        boolean isFlight = false;
        Player player = null;
        Tools tools = null;
        for (Map<?, ?> message = receive(); message != null; message = receive()) {
            switch ((String) message.get("type")) {
                case "hello" -> isFlight = message.get("game").equals("wings");
                case "start" -> {
                    tools = new Tools(new Random(Json.as(int.class, message.get("seed"))), new Model());
                    player = players.get();
                }
                case "turn" -> {
                    List<Command> legal = commands(message.get("legal"));
                    Command answer = isFlight
                            ? player.fly(Json.as(Views.Wings.class, message.get("view")), legal, tools)
                            : player.adventure(Json.as(Views.Rpg.class, message.get("view")), legal, tools);
                    send(answer == null ? null : answer.fields());
                }
                case "end" -> player.end((String) message.get("status"), Json.as(int.class, message.get("score")));
                default -> {}
            }
        }
    }

    private static List<Command> commands(Object list) {
        return ((List<?>) list).stream().map(fields -> Json.as(Command.class, fields)).toList();
    }

    private static void send(Object message) {
        OUTPUT.println(Json.write(message));
        OUTPUT.flush();
    }

    private static Map<?, ?> receive() {
        try {
            String line = INPUT.readLine();
            return line == null ? null : (Map<?, ?>) Json.read(line);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
