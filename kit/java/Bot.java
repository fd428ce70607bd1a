import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A bot to start from. Try it with: marcel sim wings --maze kitchen-garden --bot Bot.java */
public class Bot implements Marcel.Player {
    private final Map<Integer, Integer> visits = new HashMap<>();

    public static void main(String[] args) throws Exception {
        // A new Bot is made for each game.
        Marcel.play(Bot::new);
    }

    /** Looks only one tile ahead: away from eagles, onto a seed, and else where it has been least. */
    @Override
    public Command fly(Views.Wings view, List<Command> legal, Marcel.Tools tools) {
        Views.Maze maze = view.maze();
        visits.merge(view.bird().cell(), 1, Integer::sum);
        List<Views.Eagle> eagles =
                view.eagles().stream().filter(eagle -> view.power() == null && !eagle.mode().equals("homing")).toList();
        Command best = legal.get(0);
        double least = Double.MAX_VALUE;
        for (Command step : legal) {
            if (!step.type().equals("step")) continue;
            int column = Math.floorMod(view.bird().column() + step.across(), maze.width());
            int row = Math.floorMod(view.bird().row() + step.down(), maze.height());
            int gap = 9;
            for (Views.Eagle eagle : eagles) {
                gap = Math.min(gap, Math.abs(eagle.column() - column) + Math.abs(eagle.row() - row));
            }
            int seed = view.rows().get(row).charAt(column) == '.' ? 5 : 0;
            int visited = visits.getOrDefault(row * maze.width() + column, 0);
            double cost = 100 * Math.max(0, 3 - gap) - seed + visited + tools.random().nextDouble();
            if (cost < least) {
                least = cost;
                best = step;
            }
        }
        // The note and the marked cells show in replays, and with --watch.
        return best.withNote("Going " + best.direction()).withMarks(eagles.stream().map(Views.Eagle::cell).toList());
    }

    /** Drinks when low, attacks, and else wanders. */
    @Override
    public Command adventure(Views.Rpg view, List<Command> legal, Marcel.Tools tools) {
        boolean isLow = view.hero().health() < view.hero().maxHealth() / 3;
        for (Command command : legal) {
            if (isLow && "health".equals(command.fields().get("potion"))) return command;
        }
        for (Command command : legal) {
            if (List.of("attack", "revive", "explore").contains(command.type())) return command;
        }
        return legal.get(tools.random().nextInt(legal.size()));
    }
}
