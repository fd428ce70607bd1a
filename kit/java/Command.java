import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;

/** One thing that a bot may do, such as {"type": "step", "direction": "west"}. */
public record Command(Map<String, Object> fields) {
    public String type() {
        return (String) fields.get("type");
    }

    /** "north", "east", "south" or "west", or null for a command with none. */
    public String direction() {
        return (String) fields.get("direction");
    }

    /** How it changes the column. */
    public int across() {
        return "east".equals(direction()) ? 1 : "west".equals(direction()) ? -1 : 0;
    }

    /** How it changes the row. */
    public int down() {
        return "south".equals(direction()) ? 1 : "north".equals(direction()) ? -1 : 0;
    }

    public Command withNote(String note) {
        return with("note", note);
    }

    public Command withMarks(Collection<Integer> cells) {
        return with("marks", cells);
    }

    private Command with(String name, Object value) {
        Map<String, Object> changed = new LinkedHashMap<>(fields);
        changed.put(name, value);
        return new Command(changed);
    }
}
