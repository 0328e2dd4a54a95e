package frogpond;

import java.lang.reflect.Array;
import java.util.Random;

/** What a rewritten program calls. No name here can be one of the program's own. */
public final class Hooks {
    private static final int ITEMS_A_UNIT = 256, OUR_THREADS = 2;
    static Tape tape;
    static Recorder recorder;

    private Hooks() {}

    public static void $tick(int place) {
        tape.frame.place = place;
        tape.spend(1);
    }

    /** A statement begins. Says whether its variables are wanted. */
    public static boolean $at(int place) {
        tape.frame.place = place;
        return tape.detailsLeft > 0;
    }

    public static void $see(String names, Object first, Object... others) {
        tape.frame.see(names, first, others);
    }

    public static int $enter(int place) {
        return tape.enter(place);
    }

    public static void $fail(int depth) {
        tape.frameAt(depth).hasFailed = true;
    }

    public static void $leave(int depth) {
        Tape.Frame frame = tape.leave(depth);
        if (frame.isReported) recorder.left(frame);
    }

    public static void $call(String name, Object[] arguments) {
        if (tape.isRecording) recorder.call(name, arguments);
    }

    public static void $push(Object stack, Object[] arguments) {
        if (tape.isRecording) recorder.useStack(stack, arguments);
    }

    public static void $pop(Object stack) {
        if (tape.isRecording) recorder.useStack(stack, null);
    }

    public static boolean $gives(boolean result) {
        tape.frame.result = result;
        return result;
    }

    public static int $gives(int result) {
        tape.frame.result = result;
        return result;
    }

    public static <T> T $gives(T result) {
        tape.frame.result = result;
        return result;
    }

    public static <T extends Throwable> T $thrown(T error) {
        tape.thrown = error;
        return error;
    }

    public static <T> T $grid(T rows) {
        if (tape.isRecording) recorder.grid = (Object[]) rows;
        return rows;
    }

    public static <T> T $into(T array, String name, boolean isInSetter) {
        if (tape.isRecording) recorder.begin(array, name, isInSetter);
        return array;
    }

    public static int $index(int index) {
        if (tape.isRecording) tape.frame.write.index = index;
        return index;
    }

    public static int $stored(int value) {
        if (tape.isRecording) recorder.stored();
        return value;
    }

    public static byte $stored(byte value) {
        return (byte) $stored((int) value);
    }

    public static short $stored(short value) {
        return (short) $stored((int) value);
    }

    public static long $stored(long value) {
        $stored(0);
        return value;
    }

    public static boolean $stored(boolean value) {
        $stored(0);
        return value;
    }

    public static Integer $stored(Integer value) {
        $stored(0);
        return value;
    }

    public static <T> T $filled(T array) {
        if (tape.isRecording) recorder.forget(array);
        return array;
    }

    /** A long string or array counts as work, or an endless loop that builds one would take hours. */
    public static <T> T $built(T value) {
        long items = value instanceof String text ? text.length() : 1;
        for (Object part = value; part != null && part.getClass().isArray();) {
            items *= Array.getLength(part);
            part = part instanceof Object[] rows && rows.length > 0 ? rows[0] : null;
        }
        tape.spend(items / ITEMS_A_UNIT);
        return value;
    }

    public static void $exit(int status) {
        tape.halt("exit");
    }

    public static Random $luck() {
        return tape.luck;
    }

    public static double $random() {
        return tape.luck.nextDouble();
    }

    public static long $nanos() {
        return tape.nanoseconds();
    }

    public static long $millis() {
        return tape.nanoseconds() / 1_000_000;
    }

    /** The time limit of a plain wait(). With no thread to wake it, it is as endless as a loop. */
    public static long $forEver() {
        if (Thread.activeCount() <= OUR_THREADS) tape.spendAll();
        return 0;
    }

    public static void $sleep(Object... time) throws InterruptedException {}
}
