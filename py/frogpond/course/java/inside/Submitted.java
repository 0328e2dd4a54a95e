package frogpond;

import frogpond.Spellings.*;
import java.lang.reflect.*;
import java.util.*;

/** A submission's classes by interface: makes their objects, calls them, and describes them. */
final class Submitted {
    private static final int CAPACITY = 10_000, ROOT_OF_CAPACITY = 100, AMPLE_SIDE = 32;
    private static final int MAX_SIDE_READ = 40, MAX_NESTING = 3;
    /** The names that people give to a row, a column and a direction, and the methods that tell them. */
    private static final String[] ROLES = {
        "(?i:_?(x|r|i|x(pos|coord).*|.*(row|rig[ah]).*))|.*[a-z_]X",
        "(?i:_?(y|c|j|y(pos|coord).*|.*col.*))|.*[a-z_]Y",
        "(?i)_?d|.*(dir|last|ultim|mov|moss).*"};
    private static final String[] GETTERS = {"x", "y", "lastDirection"};
    private static final int DIRECTION = 2, FEWEST_DIRECTIONS = 3;

    /** Not the program's own exception. Its kind is the name that the record gives it. */
    static final class Problem extends RuntimeException {
        private static final long serialVersionUID = 1;
        final String kind;

        Problem(String kind, String text) {
            super(text, null, false, false);
            this.kind = kind;
        }
    }

    /** Values go to the parameters by their names, or else in order. With no `ways`, they go as given. */
    private record Recipe(Executable maker, boolean goesByNames, boolean usesSetters, List<Way> ways) {}

    final Map<String, Class<?>> classes = new LinkedHashMap<>();
    /** How many parameters the constructor has that the program itself uses. */
    final Map<Class<?>, Integer> usualParameters = new HashMap<>();
    private final Map<String, Recipe> recipes = new HashMap<>();
    private final Map<Class<?>, List<String>> tried = new HashMap<>();
    private final Map<String, Method> methods = new HashMap<>();
    private final Map<String, Integer> roles = new HashMap<>();
    private final Tape tape;
    /** The short strings in the source, among which may be the names of directions. */
    private final List<String> words;
    /** Of the field that the present call is about. */
    int side;
    private int nesting;

    Submitted(Tape tape, List<String> words) {
        this.tape = tape;
        this.words = words;
    }

    Object make(String name, List<Object> given) throws Throwable {
        if (!classes.containsKey(name)) throw new Problem("missing", name);
        return make(classes.get(name), given, name.equals("JumpsStack"));
    }

    private Object make(Class<?> type, List<Object> given, boolean isStack) throws Throwable {
        if (type.isEnum()) return type.getEnumConstants()[0];
        String key = type.getName() + " " + given.size();
        if (!recipes.containsKey(key)) {
            // Until there is one, a constructor that asks for another of its class gets null.
            recipes.put(key, null);
            recipes.put(key, recipeFor(type, given.size()));
        }
        Recipe recipe = recipes.get(key);
        if (recipe == null) return null;
        if (recipe.maker == null) throw new Problem("unmade", String.join("; ", tried.get(type)));
        if (!recipe.ways.isEmpty()) {
            int way = given.size() > DIRECTION ? (Integer) given.get(DIRECTION) - 1 : 0;
            Way chosen = recipe.ways.get(way % recipe.ways.size());
            return follow(recipe, chosen.to((Integer) given.get(0), (Integer) given.get(1), side), side);
        }
        if (!isStack || recipe.maker.getParameterCount() == 0) return follow(recipe, given, side);
        // The number that a stack asks for may be its room, or the side of a field.
        Object small = follow(recipe, given, ROOT_OF_CAPACITY);
        return roomIn(small) >= CAPACITY ? small : follow(recipe, given, CAPACITY);
    }

    /** The one whose object gives back most of the numbers that it was made from. */
    private Recipe recipeFor(Class<?> type, int numbers) {
        List<Object> sample = List.<Object>of(3, 4, 2).subList(0, Math.min(numbers, GETTERS.length));
        tried.put(type, new ArrayList<>());
        Recipe best = new Recipe(null, false, false, List.of());
        int most = -1;
        for (int way = 0; way < (numbers == 0 ? 1 : 4); way++) {
            for (Executable maker : makersOf(type, numbers)) {
                Recipe recipe = new Recipe(maker, way % 2 == 0, way > 1, List.of());
                Object made = quietly(recipe, sample);
                int echoed = made == null || made instanceof Throwable ? -1 : 0;
                for (int role = 0; echoed >= 0 && role < sample.size(); role++) {
                    Object told = ask(made, GETTERS[role]);
                    if (role == DIRECTION ? tellsDirections(recipe, told) : sample.get(role).equals(told)) echoed++;
                }
                if (echoed == sample.size()) return recipe;
                // One that fails on plain numbers is the student's to mend, and is called to show it.
                if (echoed > most || best.maker == null && takesOnlyNumbers(maker)) best = recipe;
                most = Math.max(most, echoed);
                String why = made instanceof Throwable error ? ": " + nameOf(error.getClass()) : "";
                if (way == 0) tried.get(type).add(signature(maker) + why);
            }
        }
        return numbers == 0 ? best : speltOtherwise(type, numbers).orElse(best);
    }

    private Optional<Recipe> speltOtherwise(Class<?> type, int numbers) {
        for (Executable maker : makersOf(type, numbers)) {
            Set<Class<?>> homes = new LinkedHashSet<>(classes.values());
            homes.addAll(List.of(maker.getParameterTypes()));
            homes.removeIf(home -> home.getClassLoader() == null);
            for (List<Spelling> kind : tape.aside(() -> Spellings.kinds(words, homes))) {
                for (boolean goesByNames : new boolean[] {true, false}) {
                    Recipe plain = new Recipe(maker, goesByNames, false, List.of());
                    List<Way> ways = Spellings.ways(kind, values -> toldBy(quietly(plain, values)));
                    if (ways.size() >= (numbers > DIRECTION ? FEWEST_DIRECTIONS : 1)) {
                        return Optional.of(new Recipe(maker, goesByNames, false, ways));
                    }
                }
            }
        }
        return Optional.empty();
    }

    private Told toldBy(Object made) {
        List<Integer> cell = cellOf(made);
        return cell == null ? null : new Told(cell.get(0), cell.get(1), ask(made, GETTERS[DIRECTION]));
    }

    /** The code for a direction is the student's own, so it need only differ from another's. */
    private boolean tellsDirections(Recipe recipe, Object code) {
        Object other = quietly(recipe, List.of(3, 4, 1));
        return !(other instanceof Throwable) && !Objects.equals(code, ask(other, GETTERS[DIRECTION]));
    }

    private Object quietly(Recipe recipe, List<Object> given) {
        return tape.aside(() -> {
            try {
                return follow(recipe, given, side);
            } catch (Throwable failure) {
                return failure;
            }
        });
    }

    /** Its constructors and static factories, the likeliest first. */
    private List<Executable> makersOf(Class<?> type, int numbers) {
        List<Executable> makers = new ArrayList<>(List.of(type.getDeclaredConstructors()));
        for (Method one : type.getDeclaredMethods()) {
            if (Modifier.isStatic(one.getModifiers()) && one.getReturnType() == type) makers.add(one);
        }
        int wanted = numbers > 0 ? numbers : usualParameters.getOrDefault(type, 0);
        TreeMap<String, Executable> ranked = new TreeMap<>();
        for (Executable one : makers) {
            int distance = Math.abs(one.getParameterCount() - wanted) + (one.getParameterCount() < numbers ? 5 : 0);
            one.setAccessible(true);
            ranked.put((one instanceof Method) + " " + !takesOnlyNumbers(one) + (char) ('a' + distance) + one, one);
        }
        return new ArrayList<>(ranked.values());
    }

    private Object follow(Recipe recipe, List<Object> given, int size) throws Throwable {
        Parameter[] parameters = recipe.maker.getParameters();
        Object[] arguments = new Object[parameters.length], left = given.toArray();
        for (int pass = recipe.goesByNames ? 0 : 1; pass < 2; pass++) {
            for (int index = 0; index < parameters.length; index++) {
                Class<?> type = parameters[index].getType();
                int role = pass == 0 ? roleOf(parameters[index].getName()) : firstOf(left);
                if (arguments[index] != null) continue;
                if (role >= 0 && role < left.length && fits(type, left[role])) {
                    arguments[index] = left[role] instanceof Integer number ? as(type, number) : left[role];
                    left[role] = null;
                } else if (pass == 1) {
                    arguments[index] = filler(type, left, given.isEmpty() ? size : 0);
                }
            }
        }
        Object made = invoke(recipe.maker, null, arguments);
        for (int role = 0; recipe.usesSetters && role < left.length; role++) {
            if (left[role] != null) set(made, role, (Integer) left[role]);
        }
        return made;
    }

    /** An argument that the assignment does not give. A cell takes the next two numbers that are `left`. */
    private Object filler(Class<?> type, Object[] left, int size) throws Throwable {
        if (isNumber(type)) return as(type, size);
        if (type.isPrimitive()) return Array.get(Array.newInstance(type, 1), 0);
        if (type == String.class) return "";
        boolean isCell = type == int[].class || method(type, "x", 0) != null;
        List<Object> cell = left.length == 0 && isCell ? List.of(1, 1) : List.of();
        int next = firstOf(left);
        if (isCell && next >= 0 && next + 1 < left.length
                && left[next] instanceof Integer row && left[next + 1] instanceof Integer column) {
            cell = List.of(row, column);
            left[next] = left[next + 1] = null;
            if (type == int[].class) return new int[] {row, column};
        } else if (type == int[][].class && size > 0) {
            return new int[size][size];
        } else if (isCell && left.length > 0 || type.isArray() || type.getClassLoader() == null) {
            return null;
        }
        if (nesting >= MAX_NESTING) return null;
        int outerSide = side;
        nesting++;
        // A stack may take its room from a field.
        if (size > side) side = AMPLE_SIDE;
        try {
            for (String name : List.of("Coordinate", "JumpCoordinate", "JumpsStack", "Field", "SolveFrogField")) {
                if (classes.containsKey(name) && type.isAssignableFrom(classes.get(name))) return make(name, cell);
            }
            return Modifier.isAbstract(type.getModifiers()) && !type.isEnum() ? null : make(type, cell, false);
        } finally {
            nesting--;
            side = outerSide;
        }
    }

    /** By its setter, or else straight into its field. A direction's may have any name. */
    private void set(Object made, int role, int number) throws Throwable {
        TreeMap<String, AccessibleObject> ways = new TreeMap<>();
        for (Class<?> type = made.getClass(); type.getClassLoader() != null; type = type.getSuperclass()) {
            for (Method one : type.getDeclaredMethods()) {
                boolean isSetter = one.getName().startsWith("set") && one.getParameterCount() == 1
                    && holdsNumber(one.getParameterTypes()[0]);
                if (isSetter && roleOf(one.getName().substring(3)) == role) ways.put("a" + one, one);
            }
            for (Field one : type.getDeclaredFields()) {
                boolean isFixed = (one.getModifiers() & (Modifier.FINAL | Modifier.STATIC)) != 0;
                if (isFixed || !holdsNumber(one.getType())) continue;
                if (roleOf(one.getName()) == role) ways.put("b" + one, one);
                else if (role == DIRECTION && roleOf(one.getName()) < 0) ways.put("c" + one, one);
            }
        }
        Object before = ask(made, GETTERS[role]);
        for (AccessibleObject way : ways.values()) {
            way.setAccessible(true);
            Object old = way instanceof Field one ? one.get(made) : null;
            if (way instanceof Method one) invoke(one, made, as(one.getParameterTypes()[0], number));
            if (way instanceof Field one) one.set(made, as(one.getType(), number));
            if (!Objects.equals(before, ask(made, GETTERS[role]))) return;
            if (way instanceof Field one) one.set(made, old);
        }
    }

    private int roleOf(String name) {
        if (!roles.containsKey(name)) {
            int role = 0;
            // An anonymous class is given the variables that it uses, under such names.
            while (role < ROLES.length && !name.replace("val$", "").matches(ROLES[role])) role++;
            roles.put(name, role < ROLES.length ? role : -1);
        }
        return roles.get(name);
    }

    private static int firstOf(Object[] left) {
        for (int role = 0; role < left.length; role++) {
            if (left[role] != null) return role;
        }
        return -1;
    }

    private static Object as(Class<?> type, int number) {
        if (type.isEnum()) return type.getEnumConstants()[Math.floorMod(number, type.getEnumConstants().length)];
        if (type == byte.class) return (byte) Math.min(number, Byte.MAX_VALUE);
        return type == short.class ? (Object) (short) number : (Object) number;
    }

    private static boolean isNumber(Class<?> type) {
        return type == int.class || type == Integer.class || type == long.class
            || type == short.class || type == byte.class;
    }

    private static boolean holdsNumber(Class<?> type) {
        return isNumber(type) || type.isEnum();
    }

    private static boolean fits(Class<?> type, Object value) {
        if (value instanceof Integer) return holdsNumber(type);
        return type.isInstance(value) || type == char.class && value instanceof Character;
    }

    private static boolean takesOnlyNumbers(Executable maker) {
        for (Class<?> type : maker.getParameterTypes()) {
            if (!isNumber(type)) return false;
        }
        return true;
    }

    private static int roomIn(Object stack) {
        return arraysIn(stack).stream().mapToInt(Array::getLength).max().orElse(0);
    }

    private static List<Object> arraysIn(Object owner) {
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

    private static String signature(Executable maker) {
        String home = nameOf(maker.getDeclaringClass());
        String head = maker instanceof Method ? home + "." + maker.getName() : "new " + home;
        StringJoiner text = new StringJoiner(", ", head + "(", ")");
        for (Class<?> type : maker.getParameterTypes()) text.add(nameOf(type));
        return text.toString();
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
    private Method method(Class<?> type, String name, int parameters) {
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

    private static Object invoke(Executable code, Object owner, Object... arguments) throws Throwable {
        try {
            return code instanceof Method method ? method.invoke(owner, arguments)
                : ((Constructor<?>) code).newInstance(arguments);
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
    }

    /** What a method gives, or null if it fails. */
    private Object ask(Object owner, String name) {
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
                    Object token = call(field, "readToken", make("Coordinate", List.of(row, column)));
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
