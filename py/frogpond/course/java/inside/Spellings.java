package frogpond;

import java.lang.reflect.*;
import java.util.*;
import java.util.function.Function;

/** For a constructor that does not simply take a row, a column and a number for the direction. */
final class Spellings {
    private static final int MOST_JUMPS = 24, LONGEST_LEAP = 9, ROW = 5, COLUMN = 4;

    /** The values that stand for a cell of a field, and for one direction. */
    interface Spelling {
        List<Object> of(int row, int column, int side);
    }

    /** A spelling, and how far the object's cell is from the one that was spelt. */
    record Way(Spelling spelling, int down, int right) {
        List<Object> to(int row, int column, int side) {
            return spelling.of(row - down, column - right, Math.max(side, Math.max(row, column)));
        }
    }

    /** What an object says of itself. */
    record Told(int row, int column, Object direction) {}

    private Spellings() {}

    /** Each kind has a spelling for every direction that might be the student's. */
    static List<List<Spelling>> kinds(List<String> words, Collection<Class<?>> classes) {
        List<Object> numbers = new ArrayList<>(), letters = new ArrayList<>();
        for (int number = 0; number <= MOST_JUMPS; number++) numbers.add(number);
        for (char letter = '!'; letter <= '~'; letter++) letters.add(letter);
        List<Spelling> offsets = new ArrayList<>(), neighbours = new ArrayList<>();
        for (int down = -LONGEST_LEAP; down <= LONGEST_LEAP; down++) {
            for (int right = -LONGEST_LEAP; right <= LONGEST_LEAP; right++) {
                int dx = down, dy = right;
                offsets.add((x, y, side) -> List.of(x, y, dx, dy));
                neighbours.add((x, y, side) -> List.of(x, y, x + dx, y + dy));
            }
        }
        List<List<Spelling>> kinds = new ArrayList<>();
        // A cell may know the side of its field, and may be one number: an index, or digits.
        kinds.add(each(numbers, way -> (x, y, side) -> List.of(x, y, side, way)));
        kinds.add(each(numbers, way -> (x, y, side) -> List.of(x, y, way, side)));
        for (int first : new int[] {0, 1}) {
            kinds.add(each(numbers, way -> (x, y, side) -> List.of(x * side + y + first, side, way)));
            kinds.add(each(numbers, way -> (x, y, side) -> List.of(x * side + y + first, way, side)));
        }
        for (int base : new int[] {10, 100, 1000}) {
            kinds.add(each(numbers, way -> (x, y, side) -> List.of(x * base + y, way)));
        }
        for (List<?> names : List.of(letters, words, constantsOf(classes))) {
            kinds.add(each(names, way -> (x, y, side) -> List.of(x, y, way)));
        }
        kinds.addAll(List.of(offsets, neighbours));
        return kinds;
    }

    /** One for each code that the objects give for a direction. None if their cells are wrong. */
    static List<Way> ways(List<Spelling> kind, Function<List<Object>, Told> made) {
        Map<Object, Way> ways = new LinkedHashMap<>();
        Set<List<Integer>> steps = new HashSet<>();
        for (Spelling spelling : kind) {
            Told told = made.apply(spelling.of(ROW, COLUMN, ROW));
            if (told == null) continue;
            ways.putIfAbsent(told.direction, new Way(spelling, told.row - ROW, told.column - COLUMN));
            steps.add(List.of(told.row - ROW, told.column - COLUMN));
        }
        // It may be given its cell counted from 0. Or the one before: any piece jumps alike on all sides.
        boolean isRight = steps.equals(Set.of(List.of(1, 1)))
            || steps.stream().allMatch(step -> steps.contains(List.of(step.get(1), -step.get(0))));
        // The first are used most, and never start from outside the field.
        Comparator<Way> inwards = Comparator.comparingInt(way -> Math.max(way.down, way.right));
        return isRight ? ways.values().stream().sorted(inwards).toList() : List.of();
    }

    private static List<Spelling> each(List<?> directions, Function<Object, Spelling> spelling) {
        return directions.stream().map(spelling).toList();
    }

    /** The student's own objects in static fields and tables. */
    private static List<Object> constantsOf(Collection<Class<?>> classes) {
        List<Object> constants = new ArrayList<>();
        for (Class<?> type : classes) {
            for (Field field : type.getDeclaredFields()) {
                Object held = Modifier.isStatic(field.getModifiers()) ? Submitted.valueOf(field, null) : null;
                constants.addAll(Arrays.asList(held instanceof Object[] table ? table : new Object[] {held}));
            }
        }
        constants.removeIf(one -> one == null || one.getClass().getClassLoader() == null);
        return constants;
    }
}
