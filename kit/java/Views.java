import java.util.List;
import java.util.Map;

/** What a bot sees. A view has more fields than these: to read one, add it to its record by the name that it has in JSON. */
public interface Views {
    /**
     * A flight. `rows` is the maze now: '%' wall, '.' seed, 'o' power-up. A gap in the border wraps around. There are 60
     * ticks to a second, and about 9 to a step. `power` is null with no power-up.
     */
    record Wings(
            String status, int tick, int score, Maze maze, List<String> rows, int seedsLeft, String phase, Power power,
            Bird bird, List<Eagle> eagles) {}

    record Maze(String id, int width, int height, List<String> layout) {}

    record Power(int ticksLeft, int ticks, boolean fading) {}

    /** A cell is row * width + column. */
    record Bird(int cell, int column, int row, String heading) {}

    /** Only one whose mode is "homing" is safe to touch. `line` has the cells that it is about to dive along. */
    record Eagle(
            int cell, int column, int row, String heading, String temperament, String mode, boolean bonus,
            List<Integer> line) {}

    /** A map of the role-playing game. `duel` is null outside one. */
    record Rpg(
            String mode, String status, String phase, KnownMap map, Hero hero, List<Enemy> enemies, Duel duel,
            List<Option> options) {}

    /** `cells` has a letter each: '?' unknown, '#' wall, 'E' enemy, 'S' shop, 'F' finish, in lower case once used. */
    record KnownMap(int width, int height, String cells, int at) {}

    /** `mana` is null until level 10. */
    record Hero(
            int level, int health, int maxHealth, Integer mana, int power, int coins, List<BagItem> bag,
            List<String> relics, List<String> techniques, boolean canRevive) {}

    record BagItem(String id, int count) {}

    record Enemy(
            String id, int cell, int level, int health, int maxHealth, int power, List<String> immune, List<String> weak) {}

    /** `intent` is the enemy's next move, or null where the mode hides it. */
    record Duel(Enemy enemy, int round, Intent intent) {}

    record Intent(String id, int damage) {}

    /** `refusal` is null when it is legal. */
    record Option(Command command, String id, Map<String, Object> refusal, int cost, Preview preview) {}

    record Preview(int damage, int taken, int healed, boolean kills) {}
}
