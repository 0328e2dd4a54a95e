package frogpond;

import static frogpond.Submitted.*;

import frogpond.Spellings.*;
import java.lang.reflect.*;
import java.util.*;

/** Makes a submission's objects. The assignment leaves their constructors to the student. */
final class Makers {
    private static final int CAPACITY = 10_000, ROOT_OF_CAPACITY = 100, AMPLE_SIDE = 32, MAX_NESTING = 3;
    /** The names that people give to a row, a column and a direction, and the methods that tell them. */
    private static final String[] ROLES = {
        "(?i:_?(x|r|i|x(pos|coord).*|.*(row|rig[ah]).*))|.*[a-z_]X",
        "(?i:_?(y|c|j|y(pos|coord).*|.*col.*))|.*[a-z_]Y",
        "(?i)_?d|.*(dir|last|ultim|mov|moss).*"};
    private static final String[] GETTERS = {"x", "y", "lastDirection"};
    private static final int DIRECTION = 2, FEWEST_DIRECTIONS = 3;

    /** Values go to the parameters by their names, or else in order. With no `ways`, they go as given. */
    private record Recipe(Executable maker, boolean goesByNames, boolean usesSetters, List<Way> ways) {}

    /** How many parameters the constructor has that the program itself uses. */
    final Map<Class<?>, Integer> usualParameters = new HashMap<>();
    /** Of the field that the present call is about. */
    int side;
    private final Map<String, Recipe> recipes = new HashMap<>();
    private final Map<Class<?>, List<String>> tried = new HashMap<>();
    private final Map<String, Integer> roles = new HashMap<>();
    private final Submitted submitted;
    private final Tape tape;
    /** The short strings in the source, among which may be the names of directions. */
    private final List<String> words;
    private int nesting;

    Makers(Submitted submitted, Tape tape, List<String> words) {
        this.submitted = submitted;
        this.tape = tape;
        this.words = words;
    }

    Object make(String name, List<Object> given) throws Throwable {
        if (!submitted.classes.containsKey(name)) throw new Problem("missing", name);
        return make(submitted.classes.get(name), given, name.equals("JumpsStack"));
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
        if (!isStack) return follow(recipe, given, side);
        // The number that a stack asks for may be its room, or the side of a field.
        Object small = stack(recipe, ROOT_OF_CAPACITY);
        boolean asksNothing = recipe.maker.getParameterCount() == 0 && roomIn(small) != ROOT_OF_CAPACITY;
        return asksNothing || roomIn(small) >= CAPACITY ? small : stack(recipe, CAPACITY);
    }

    /** An empty one. It may get its number as a parameter, from a method, or from a static field. */
    private Object stack(Recipe recipe, int number) throws Throwable {
        Object stack = follow(recipe, List.of(), number);
        for (Class<?> type : recipe.maker.getParameterTypes()) {
            if (submitted.method(type, "lastDirection", 0) != null) submitted.call(stack, "pop");
        }
        if (recipe.maker.getParameterCount() > 0) return stack;
        for (Method one : makersOfRoom(stack)) {
            if (arraysIn(stack).isEmpty()) invoke(one, stack, number);
        }
        for (Field one : roomIn(stack) < ROOT_OF_CAPACITY ? sidesYetToBeSet() : List.<Field>of()) {
            Object old = one.get(null);
            one.set(null, number);
            Object other = quietly(recipe, List.of());
            one.set(null, old);
            if (other != null && roomIn(other) >= number) return other;
        }
        return stack;
    }

    private static List<Method> makersOfRoom(Object stack) {
        return Arrays.stream(stack.getClass().getDeclaredMethods())
            .filter(one -> one.getName().matches("(?i)(ini|set(size|cap|dim|max)|crea).*") && one.trySetAccessible())
            .filter(one -> Arrays.equals(one.getParameterTypes(), new Class<?>[] {int.class}))
            .sorted(Comparator.comparing(Method::getName)).toList();
    }

    /** The static fields in which a solver may keep the side of its field. */
    private List<Field> sidesYetToBeSet() {
        return submitted.classes.values().stream().flatMap(type -> Arrays.stream(type.getDeclaredFields()))
            .filter(one -> Modifier.isStatic(one.getModifiers()) && !Modifier.isFinal(one.getModifiers()))
            .filter(one -> valueOf(one, null) instanceof Integer held && held < ROOT_OF_CAPACITY).toList();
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
                    Object told = submitted.ask(made, GETTERS[role]);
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
            Set<Class<?>> homes = new LinkedHashSet<>(submitted.classes.values());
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
        List<Integer> cell = submitted.cellOf(made);
        return cell == null ? null : new Told(cell.get(0), cell.get(1), submitted.ask(made, GETTERS[DIRECTION]));
    }

    /** The code for a direction is the student's own, so it need only differ from another's. */
    private boolean tellsDirections(Recipe recipe, Object code) {
        Object other = quietly(recipe, List.of(3, 4, 1));
        return !(other instanceof Throwable) && !Objects.equals(code, submitted.ask(other, GETTERS[DIRECTION]));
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
        boolean isCell = type == int[].class || submitted.method(type, "x", 0) != null;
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
                if (submitted.classes.containsKey(name) && type.isAssignableFrom(submitted.classes.get(name))) return make(name, cell);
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
        Object before = submitted.ask(made, GETTERS[role]);
        for (AccessibleObject way : ways.values()) {
            way.setAccessible(true);
            Object old = way instanceof Field one ? one.get(made) : null;
            if (way instanceof Method one) invoke(one, made, as(one.getParameterTypes()[0], number));
            if (way instanceof Field one) one.set(made, as(one.getType(), number));
            if (!Objects.equals(before, submitted.ask(made, GETTERS[role]))) return;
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

    private static String signature(Executable maker) {
        String home = nameOf(maker.getDeclaringClass());
        String head = maker instanceof Method ? home + "." + maker.getName() : "new " + home;
        StringJoiner text = new StringJoiner(", ", head + "(", ")");
        for (Class<?> type : maker.getParameterTypes()) text.add(nameOf(type));
        return text.toString();
    }
}
