package frogpond;

import java.lang.reflect.Array;
import java.util.*;

/** Reports a search: its writes into arrays, its recursive calls, and the assignment's stack. */
final class Recorder {
    private static final int STACK = 1, MAX_BOARDS = 200, MAX_CELLS = 2_500, MOST_STACKS = 1_000;
    private static final int DETAILED_CALLS = 5_000, ITEMS_SHOWN = 8, LONGEST_TEXT = 60;
    /** A variable that has held so many arrays, each too short to be a field, is scratch. */
    private static final int MOST_FRESH_ARRAYS = 32, SMALLEST_FIELD = 9;

    /** A variable keeps its board when it comes to hold another array. */
    private static final class Board {
        int number, arrays;
        boolean isGrid;
        Object[] rows = {};
    }

    /** One of the student's stacks, and the cells on it. */
    private record Held(Object stack, List<Object> jumps) {}

    /** One that has begun. Working out its value may begin another. */
    static final class Write {
        Board board;
        int row, index;
        Object array;
        boolean isInSetter;
        Write outer;
    }

    /** The array of arrays from which a row has just been taken, to be written. */
    Object[] grid;
    private final Tape tape;
    private final Submitted submitted;
    private final Map<String, Board> boards = new LinkedHashMap<>();
    /** The one in use is the last. */
    private final Deque<Held> stacks = new ArrayDeque<>();
    private int calls;
    /** The outermost push or pop that is running, with its stack and, for a push, its arguments. */
    private Tape.Frame stackCall;
    private Object stackCalled;
    private Object[] pushed;

    Recorder(Tape tape, Submitted submitted) {
        this.tape = tape;
        this.submitted = submitted;
    }

    void call(String name, Object[] arguments) {
        StringJoiner text = new StringJoiner(", ", name + "(", ")");
        boolean isTold = ++calls <= DETAILED_CALLS && tape.detailsLeft > 0;
        for (int index = 0; isTold && index < arguments.length; index++) {
            String argument = brief(arguments[index]);
            if (argument != null) text.add(argument);
        }
        tape.frame.isReported = tape.frame.isRecursive = true;
        tape.step(Wire.list("call", tape.frame.place, isTold ? text : name), null);
    }

    void useStack(Object called, Object[] arguments) {
        if (stackCall != null) return;
        stackCall = tape.frame;
        stackCall.isReported = true;
        stackCalled = called;
        pushed = arguments;
    }

    void left(Tape.Frame frame) {
        if (frame == stackCall) {
            stackCall = null;
            if (tape.isRecording && !frame.hasFailed) reportStack(tape.frame.place);
        }
        if (!frame.isRecursive || !tape.isRecording) return;
        Object result = frame.result;
        if (frame.hasFailed) tape.note("unwind", 0);
        else tape.step(Wire.list("return", frame.place, Submitted.isPlain(result) ? result : nameOf(result)), frame);
    }

    private void reportStack(int place) {
        Held held = stacks.peekLast();
        if (held == null || held.stack != stackCalled) held = turnTo(stackCalled, place);
        if (pushed == null) {
            if (held.jumps.isEmpty()) return;
            held.jumps.remove(held.jumps.size() - 1);
            tape.step("[\"unset\"," + place + "," + STACK + "," + held.jumps.size() + "]", tape.frame);
            return;
        }
        boolean isSpeltOut = pushed.length > 1 && pushed[0] instanceof Integer && pushed[1] instanceof Integer;
        Object cell = isSpeltOut ? List.of(pushed[0], pushed[1])
            : pushed.length > 0 ? submitted.cellOf(pushed[0]) : null;
        tape.step(Wire.list("set", place, STACK, held.jumps.size(), cell), null);
        held.jumps.add(cell);
    }

    private Held turnTo(Object stack, int place) {
        Held held = new Held(stack, new ArrayList<>());
        for (Iterator<Held> others = stacks.iterator(); others.hasNext();) {
            Held other = others.next();
            if (other.stack == stack) held = other;
            if (other.stack == stack || other.jumps.isEmpty() || stacks.size() > MOST_STACKS) others.remove();
        }
        stacks.add(held);
        List<Object> shown = held.jumps.subList(0, Math.min(held.jumps.size(), MAX_CELLS));
        tape.note("board", place, STACK, "stack", "stack", shown);
        return held;
    }

    void begin(Object array, String name, boolean isInSetter) {
        Write write = new Write();
        write.array = array;
        write.isInSetter = isInSetter;
        write.outer = tape.frame.write;
        tape.frame.write = write;
        Object[] rows = grid != null && indexIn(grid, array) >= 0 ? grid : null;
        grid = null;
        if (array == null || locate(write) && (rows == null || write.board.isGrid)) return;
        forget(array);
        write.board = null;
        follow(name, rows == null ? new Object[] {array} : rows, rows != null, placeOf(write));
        locate(write);
    }

    void stored() {
        Write write = tape.frame.write;
        tape.frame.write = write.outer;
        if (write.board == null) return;
        String key = write.board.isGrid ? "[" + write.row + "," + write.index + "]" : "" + write.index;
        Object value = Array.get(write.array, write.index);
        String event = "[\"set\"," + placeOf(write) + "," + write.board.number + "," + key + "," + value + "]";
        tape.step(event, tape.inView(write.isInSetter));
    }

    /** The library is about to write into it, so its board is sent afresh at the next write. */
    void forget(Object array) {
        for (Board board : boards.values()) {
            if (indexIn(board.rows, array) >= 0) board.rows = new Object[0];
        }
    }

    private int placeOf(Write write) {
        return write.isInSetter ? tape.callersPlace() : tape.frame.place;
    }

    private boolean locate(Write write) {
        for (Board board : boards.values()) {
            if ((write.row = indexIn(board.rows, write.array)) >= 0) {
                write.board = board;
                return true;
            }
        }
        return false;
    }

    private void follow(String name, Object[] rows, boolean isGrid, int place) {
        if (!boards.containsKey(name) && boards.size() + STACK + 1 < MAX_BOARDS) {
            boards.put(name, new Board());
            boards.get(name).number = boards.size() + STACK;
        }
        Board board = boards.get(name);
        if (board == null || rows.length > MAX_CELLS) return;
        long cells = 0;
        for (Object row : rows) cells += row == null ? 0 : Array.getLength(row);
        if (cells > MAX_CELLS || ++board.arrays > MOST_FRESH_ARRAYS && !isGrid && cells < SMALLEST_FIELD) return;
        List<List<Object>> contents = new ArrayList<>();
        for (Object row : rows) contents.add(row == null ? List.of() : itemsOf(row, MAX_CELLS));
        board.rows = rows.clone();
        board.isGrid = isGrid;
        tape.note("board", place, board.number, name, isGrid ? "grid" : "list", isGrid ? contents : contents.get(0));
    }

    /** A value in a few words. Null for a field or a solver, which the page shows in other ways. */
    String brief(Object value) {
        if (Submitted.isPlain(value)) {
            String text = String.valueOf(value);
            return text.substring(0, Math.min(text.length(), LONGEST_TEXT));
        }
        if (value instanceof Enum<?> constant) return constant.name();
        if (value.getClass().isArray()) {
            StringJoiner text = new StringJoiner(", ", "[", Array.getLength(value) > ITEMS_SHOWN ? ", ...]" : "]");
            for (Object item : itemsOf(value, ITEMS_SHOWN)) {
                text.add(item != null && item.getClass().isArray() ? "[...]" : brief(item));
            }
            return text.toString();
        }
        if (submitted.has(value, "readToken") || submitted.has(value, "partialSolve")) return null;
        List<Integer> cell = submitted.cellOf(value);
        return cell == null ? nameOf(value) : "(" + cell.get(0) + "," + cell.get(1) + ")";
    }

    private static String nameOf(Object value) {
        return Submitted.nameOf(value.getClass());
    }

    private static List<Object> itemsOf(Object array, int most) {
        List<Object> items = new ArrayList<>();
        for (int index = 0; index < Math.min(most, Array.getLength(array)); index++) items.add(Array.get(array, index));
        return items;
    }

    private static int indexIn(Object[] rows, Object row) {
        for (int index = 0; index < rows.length; index++) {
            if (rows[index] == row) return index;
        }
        return -1;
    }
}
