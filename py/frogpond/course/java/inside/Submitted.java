package frogpond;

import java.lang.reflect.*;
import java.util.*;

/** A submission's classes by interface: calls their objects, and describes them. */
final class Submitted {
    private static final int MAX_SIDE_READ = 40;

    /** Not the program's own exception. Its kind is the name that the record gives it. */
    static final class Problem extends RuntimeException {
        private static final long serialVersionUID = 1;
        final String kind;

        Problem(String kind, String text) {
            super(text, null, false, false);
            this.kind = kind;
        }
    }

    final Map<String, Class<?>> classes = new LinkedHashMap<>();
    final Makers makers;
    private final Map<String, Method> methods = new HashMap<>();
    private final Tape tape;

    Submitted(Tape tape, List<String> words) {
        this.tape = tape;
        makers = new Makers(this, tape, words);
    }

    static List<Object> arraysIn(Object owner) {
        List<Object> arrays = new ArrayList<>();
        for (Class<?> type = owner.getClass(); type.getClassLoader() != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                Object held = valueOf(field, owner);
                if (held != null && held.getClass().isArray()) arrays.add(held);
            }
        }
        return arrays;
    }

    /** Null if it cannot be read. */
    static Object valueOf(Field field, Object owner) {
        try {
            field.setAccessible(true);
            return field.get(owner);
        } catch (IllegalAccessException | RuntimeException | Error failure) {
            return null;
        }
    }

    Object call(Object owner, String name, Object... arguments) throws Throwable {
        Method method = owner == null ? null : method(owner.getClass(), name, arguments.length);
        if (method == null) {
            String home = owner == null ? "null" : nameOf(owner.getClass());
            throw new Problem("NoSuchMethodError", "NoSuchMethodError: " + home + "." + name + "()");
        }
        // Every identity hash is the same in this JVM, so that runs repeat.
        if (name.equals("hashCode") && method.getDeclaringClass() == Object.class) return (int) tape.nanoseconds();
        return invoke(method, owner, arguments);
    }

    boolean has(Object value, String name) {
        return method(value.getClass(), name, name.equals("readToken") ? 1 : 3) != null;
    }

    /** An interface's comes first, since the class may have others of the same name. */
    Method method(Class<?> type, String name, int parameters) {
        String key = type.getName() + " " + name + parameters;
        if (methods.containsKey(key)) return methods.get(key);
        Method found = null;
        for (Class<?> one : type.getInterfaces()) found = found != null ? found : method(one, name, parameters);
        if (found == null && type.getSuperclass() != null) found = method(type.getSuperclass(), name, parameters);
        for (Method one : type.getDeclaredMethods()) {
            if (!one.getName().equals(name) || one.getParameterCount() != parameters) continue;
            boolean overrides = found != null && Arrays.equals(found.getParameterTypes(), one.getParameterTypes());
            if ((found == null || overrides) && one.trySetAccessible()) found = one;
        }
        methods.put(key, found);
        return found;
    }

    static Object invoke(Executable code, Object owner, Object... arguments) throws Throwable {
        try {
            return code instanceof Method method ? method.invoke(owner, arguments)
                : ((Constructor<?>) code).newInstance(arguments);
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
    }

    /** What a method gives, or null if it fails. */
    Object ask(Object owner, String name) {
        return tape.aside(() -> {
            try {
                return call(owner, name);
            } catch (Throwable failure) {
                return null;
            }
        });
    }

    List<Integer> cellOf(Object value) {
        if (value == null || method(value.getClass(), "x", 0) == null) return null;
        return ask(value, "x") instanceof Integer x && ask(value, "y") instanceof Integer y ? List.of(x, y) : null;
    }

    Map<String, Object> describeEach(List<Object> values) {
        List<Object> each = new ArrayList<>();
        for (Object value : values) {
            Object cell = isPlain(value) ? null : cellOf(value);
            each.add(isPlain(value) ? value : cell != null ? cell : nameOf(value.getClass()));
        }
        return Map.of("each", each);
    }

    /** A field is read for the `size` that was asked for. */
    Map<String, Object> describe(Object value, Map<String, Object> kept, int size) {
        Map<String, Object> facts = new LinkedHashMap<>();
        if (isPlain(value)) return Collections.singletonMap("value", value);
        List<String> same = new ArrayList<>();
        for (Map.Entry<String, Object> one : kept.entrySet()) {
            if (one.getValue() == value) same.add(one.getKey());
        }
        facts.put("type", nameOf(value.getClass()));
        facts.put("is", same.isEmpty() ? null : same);
        facts.put("cell", cellOf(value));
        if (has(value, "readToken") && size >= 0 && size <= MAX_SIDE_READ) {
            Object[][] read = tokensOf(value, size), stored = storedIn(value, size);
            facts.put("tokens", read);
            facts.put("stored", stored == null || Arrays.deepEquals(stored, lastOf(read, size)) ? null : stored);
        }
        facts.values().removeAll(Collections.singleton(null));
        return facts;
    }

    /** Rows and columns 0 to n, since a field may count from either. Null where reading one fails. */
    private Object[][] tokensOf(Object field, int size) {
        Object[][] tokens = new Object[size + 1][size + 1];
        for (int row = 0; row <= size; row++) {
            for (int column = 0; column <= size; column++) {
                try {
                    Object token = call(field, "readToken", makers.make("Coordinate", List.of(row, column)));
                    tokens[row][column] = isPlain(token) ? token : null;
                } catch (Throwable failure) {
                    tokens[row][column] = null;
                }
            }
        }
        return tokens;
    }

    /** The grid of tokens that a field keeps, in rows or flat, with or without a spare row 0. */
    private static Object[][] storedIn(Object field, int size) {
        for (Object array : arraysIn(field)) {
            Object[] rows = array instanceof int[][] grid ? grid : new Object[0];
            if (array instanceof int[] flat && flat.length == size * size) {
                rows = new Object[size];
                for (int row = 0; row < size; row++) rows[row] = Arrays.copyOfRange(flat, row * size, (row + 1) * size);
            }
            Object[][] tokens = lastOf(rows, size);
            if (tokens != null && Arrays.stream(tokens).anyMatch(row -> Arrays.asList(row).contains(1))) return tokens;
        }
        return null;
    }

    /** The last so many rows and columns. Null unless it is a square with at most one more of each. */
    private static Object[][] lastOf(Object[] rows, int size) {
        int spare = rows.length - size;
        if (spare < 0 || spare > 1) return null;
        Object[][] cells = new Object[size][size];
        for (int row = 0; row < size; row++) {
            Object line = rows[row + spare];
            if (line == null || Array.getLength(line) != rows.length) return null;
            for (int column = 0; column < size; column++) cells[row][column] = Array.get(line, column + spare);
        }
        return cells;
    }

    static boolean isPlain(Object value) {
        return value == null || value instanceof Boolean || value instanceof String || value instanceof Character
            || value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte
            || value instanceof Double number && Double.isFinite(number);
    }

    static String nameOf(Class<?> type) {
        return type.isAnonymousClass() || type.isHidden() ? type.getName().replaceAll(".*\\.|\\$\\$.*", "")
            : type.getSimpleName();
    }
}
