import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Just enough JSON for the game's own messages, since the JDK has none and a starter should need no build tool. */
final class Json {
    private final String text;
    private int at = 0;

    private Json(String text) {
        this.text = text;
    }

    /** Gives a Map, a List, a String, a Long, a Double, a Boolean or null. The game writes no blanks between them. */
    static Object read(String text) {
        return new Json(text).value();
    }

    static String write(Object value) {
        if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> write(entry.getKey()) + ":" + write(entry.getValue()))
                    .collect(Collectors.joining(",", "{", "}"));
        }
        if (value instanceof Collection<?> list) {
            return list.stream().map(Json::write).collect(Collectors.joining(",", "[", "]"));
        }
        if (!(value instanceof String string)) return String.valueOf(value);
        return string.chars()
                .mapToObj(c -> c < ' ' || c > '~' || c == '"' || c == '\\' ? "\\u%04x".formatted(c) : Character.toString(c))
                .collect(Collectors.joining("", "\"", "\""));
    }

    /** Fills a record from the fields of the same names. */
    @SuppressWarnings("unchecked")
    static <Kind> Kind as(Class<Kind> kind, Object value) {
        return (Kind) convert(kind, value);
    }

    private static Object convert(Type type, Object value) {
        if (value == null) return null;
        if (type instanceof ParameterizedType generic && value instanceof List<?> list) {
            return list.stream().map(item -> convert(generic.getActualTypeArguments()[0], item)).toList();
        }
        if (type == int.class || type == Integer.class) return ((Number) value).intValue();
        if (!(type instanceof Class<?> kind && kind.isRecord())) return value;
        RecordComponent[] parts = kind.getRecordComponents();
        Class<?>[] types = new Class<?>[parts.length];
        Object[] values = new Object[parts.length];
        for (int index = 0; index < parts.length; index++) {
            types[index] = parts[index].getType();
            Object field = kind == Command.class ? value : ((Map<?, ?>) value).get(parts[index].getName());
            values[index] = convert(parts[index].getGenericType(), field);
        }
        try {
            return kind.getDeclaredConstructor(types).newInstance(values);
        } catch (ReflectiveOperationException | IllegalArgumentException error) {
            throw new IllegalStateException("The view has no such fields as " + kind.getSimpleName() + " lists", error);
        }
    }

    private Object value() {
        if (take('"')) return string();
        if (take('[')) {
            List<Object> list = new ArrayList<>();
            for (; !take(']'); take(',')) list.add(value());
            return list;
        }
        if (take('{')) {
            Map<Object, Object> map = new LinkedHashMap<>();
            for (; !take('}'); take(',')) {
                Object key = value();
                take(':');
                map.put(key, value());
            }
            return map;
        }
        int start = at;
        while (at < text.length() && ",]}".indexOf(text.charAt(at)) < 0) at++;
        String word = text.substring(start, at);
        if (word.equals("null")) return null;
        if (word.equals("true") || word.equals("false")) return Boolean.valueOf(word);
        if (word.contains(".") || word.contains("e")) return Double.valueOf(word);
        return Long.valueOf(word);
    }

    private String string() {
        StringBuilder string = new StringBuilder();
        while (!take('"')) {
            if (!take('\\')) string.append(text.charAt(at++));
            else if (take('u')) string.append((char) Integer.parseInt(text, at, at += 4, 16));
            else string.append("\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(text.charAt(at++))));
        }
        return string.toString();
    }

    private boolean take(char wanted) {
        if (text.charAt(at) != wanted) return false;
        at++;
        return true;
    }
}
