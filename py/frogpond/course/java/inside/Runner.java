package frogpond;

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Makes the calls of one request after another, and sends their records: docs/reference/records.md. */
final class Runner implements Runnable {
    private static final int WORK_TO_LOAD = 1_000_000, WORK_TO_DESCRIBE = 2_000_000;
    private static final int CALLS_SHOWN = 8, LONGEST_SENTENCE = 300;
    private static final int FRAMES_OF_AN_ENTRY = 3;
    private static final long STACK_BYTES = 128 << 20;
    /** The record's names for what any language can suffer. */
    private static final Map<Class<?>, String> COMMON_NAMES = Map.of(
        StackOverflowError.class, "RecursionError", OutOfMemoryError.class, "MemoryError",
        UnsupportedOperationException.class, "NotImplementedError");

    private record Call(
        String on, String name, List<String> arguments, String keep, int times, int work, boolean isWatched) {}

    /** Each request has its own, so that no static field outlives it. */
    private final class Loader extends ClassLoader {
        Loader() {
            super("submission", ClassLoader.getPlatformClassLoader());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals(Hooks.class.getName())) return Hooks.class;
            int index = classNames.indexOf(name);
            if (index < 0) throw new ClassNotFoundException(name);
            byte[] code = Base64.getDecoder().decode(classCode.get(index));
            return defineClass(name, code, 0, code.length);
        }
    }

    private final List<String> classNames = Wire.texts(), classCode = Wire.texts(), chosen = Wire.texts();
    private final List<String> words = Wire.texts();
    private final int side = Wire.number(), detailsFrom = Wire.number();
    private final InputStream input = new ByteArrayInputStream(Wire.text().getBytes(StandardCharsets.UTF_8));
    private final boolean inputIsAll = Wire.number() == 1;
    private final List<Call> calls = new ArrayList<>();
    private final Map<String, Object> kept = new LinkedHashMap<>();
    private final Tape tape = new Tape(detailsFrom);
    private Submitted submitted;
    private boolean wantedInput;
    /** Given up when memory runs out, so that there is room to say so. */
    private static byte[] reserve;

    private Runner() throws IOException {
        for (int left = Wire.number(); left > 0; left--) {
            calls.add(new Call(
                Wire.text(), Wire.text(), Wire.texts(), Wire.text(), Wire.number(), Wire.number(), Wire.number() == 1));
        }
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        while (true) {
            Runner runner = new Runner();
            Thread thread = new Thread(null, runner, "main", STACK_BYTES);
            thread.setUncaughtExceptionHandler(new ThreadGroup("ending") {
                @Override
                public void uncaughtException(Thread failed, Throwable error) {
                    Runtime.getRuntime().halt(1);
                }
            });
            thread.start();
            thread.join();
        }
    }

    @Override
    public void run() {
        Hooks.tape = tape;
        surround();
        load(true);
        Map<String, String> names = new LinkedHashMap<>();
        for (String name : submitted.classes.keySet()) names.put(name, Submitted.nameOf(submitted.classes.get(name)));
        tape.note("loaded", 0, names);
        for (Call call : calls) {
            if (Wire.isUnwanted()) break;
            tape.send(false);
            answer(call);
        }
        tape.send(true);
    }

    private void surround() {
        PrintStream output = new PrintStream(new OutputStream() {
            @Override
            public void write(int sign) {
                tape.print(String.valueOf((char) (sign & 0xff)));
            }

            @Override
            public void write(byte[] bytes, int start, int length) {
                tape.print(new String(bytes, start, length, StandardCharsets.UTF_8));
            }
        }, false, StandardCharsets.UTF_8);
        System.setOut(output);
        System.setErr(output);
        System.setIn(new FilterInputStream(input) {
            @Override
            public int read() throws IOException {
                return orHalt(super.read());
            }

            @Override
            public int read(byte[] bytes, int start, int length) throws IOException {
                return orHalt(super.read(bytes, start, length));
            }

            private int orHalt(int read) {
                wantedInput |= read < 0;
                if (read < 0 && !inputIsAll) tape.halt("input");
                return read;
            }
        });
    }

    /** `chosen` has, in turn, an interface, its class, and how many parameters its usual constructor has. */
    private void load(boolean isReported) {
        submitted = new Submitted(tape, words);
        Hooks.recorder = new Recorder(tape, submitted);
        Loader loader = new Loader();
        for (int index = 0; index < chosen.size(); index += 3) {
            begin(WORK_TO_LOAD, false);
            try {
                Class<?> type = Class.forName(chosen.get(index + 1), true, loader);
                submitted.classes.put(chosen.get(index), type);
                submitted.makers.usualParameters.put(type, Integer.parseInt(chosen.get(index + 2)));
            } catch (ClassNotFoundException | Error error) {
                reserve = null;
                if (isReported) tape.note(failure(error));
            }
        }
    }

    private void begin(int work, boolean isWatched) {
        if (reserve == null) reserve = new byte[1 << 20];
        wantedInput = false;
        tape.begin(work, isWatched);
    }

    private void answer(Call call) {
        kept.remove(call.keep);
        begin(call.work, call.isWatched);
        try {
            submitted.makers.side = sideOf(call) > 0 ? sideOf(call) : side;
            List<Object> each = new ArrayList<>();
            for (int round = 1; round <= Math.max(call.times, 1); round++) each.add(perform(call, round));
            Object value = each.get(0);
            if (tape.halted != null) throw new Tape.Halt();
            long work = tape.work;
            int place = call.isWatched ? tape.frameAt(1).place : 0;
            begin(WORK_TO_DESCRIBE, false);
            Object facts = call.times > 0 ? submitted.describeEach(each)
                : submitted.describe(value, kept, sideOf(call));
            tape.note("result", place, facts, work);
            if (!call.keep.isEmpty()) kept.put(call.keep, value);
        } catch (Throwable error) {
            if (error instanceof OutOfMemoryError) reserve = null;
            tape.isRecording = false;
            Object[] failure = failure(error);
            if (isShortOfMemory()) startAfresh();
            tape.note(failure);
        }
    }

    private static int sideOf(Call call) {
        return call.name.endsWith("olve") ? Integer.parseInt(call.arguments.get(0)) : -1;
    }

    /** An argument is "null", "round", a number, "kept NAME", or "make INTERFACE" and its arguments. */
    private Object valueOf(String argument, int round) throws Throwable {
        String[] words = argument.split(" ");
        List<Object> given = new ArrayList<>();
        for (int index = 2; index < words.length; index++) given.add(valueOf(words[index], round));
        return switch (words[0]) {
            case "null" -> null;
            case "round" -> round;
            case "kept" -> kept(words[1]);
            case "make" -> submitted.makers.make(words[1], given);
            default -> Integer.valueOf(argument);
        };
    }

    private Object perform(Call call, int round) throws Throwable {
        List<Object> arguments = new ArrayList<>();
        for (String one : call.arguments) arguments.add(valueOf(one, round));
        if (call.on.isEmpty()) return submitted.makers.make(call.name, arguments);
        return submitted.call(kept(call.on), call.name, arguments.toArray());
    }

    private Object kept(String name) {
        if (!kept.containsKey(name)) throw new Submitted.Problem("missing", name);
        return kept.get(name);
    }

    private static boolean isShortOfMemory() {
        Runtime jvm = Runtime.getRuntime();
        if (jvm.totalMemory() - jvm.freeMemory() < jvm.maxMemory() / 2) return false;
        jvm.gc();
        return jvm.totalMemory() - jvm.freeMemory() > jvm.maxMemory() / 2;
    }

    /** What a call has hoarded, in its objects or in static fields, must not cost the later ones. */
    private void startAfresh() {
        kept.clear();
        tape.forgetValues();
        load(false);
    }

    private static Object[] plainError(int place, String name, String text, long work) {
        return new Object[] {"error", place, name, text, List.of(), false, work};
    }

    private Object[] failure(Throwable error) {
        long work = Math.min(tape.work, Integer.MAX_VALUE);
        if ("exit".equals(tape.halted)) return plainError(tape.haltedAt, "SystemExit", "System.exit()", work);
        if (tape.halted != null) return new Object[] {"halt", tape.haltedAt, tape.halted, work};
        if (error instanceof Submitted.Problem one) return plainError(0, one.kind, one.getMessage(), work);
        boolean isWrapped = error instanceof ExceptionInInitializerError && error.getCause() != null;
        Throwable cause = isWrapped ? error.getCause() : error;
        // A recursion passes the same lines again and again. Each is shown where it came last.
        LinkedList<List<Object>> trace = new LinkedList<>();
        StackTraceElement[] frames = cause.getStackTrace();
        // The call that was one too many is to blame, not the method that it entered.
        int first = cause instanceof StackOverflowError ? Math.min(FRAMES_OF_AN_ENTRY, frames.length) : 0;
        for (StackTraceElement frame : Arrays.copyOfRange(frames, first, frames.length)) {
            if (!"submission".equals(frame.getClassLoaderName()) || frame.getLineNumber() < 0) continue;
            int file = Integer.parseInt(frame.getFileName().replace(".java", ""));
            List<Object> one = List.of(file * Compiler.LINES_A_FILE + frame.getLineNumber(), frame.getMethodName());
            if (trace.size() < CALLS_SHOWN && !trace.contains(one)) trace.addFirst(one);
        }
        String name = Submitted.nameOf(cause.getClass()), message = tape.aside(cause::getMessage);
        String sentence = message == null ? name : name + ": " + message;
        sentence = sentence.substring(0, Math.min(sentence.length(), LONGEST_SENTENCE));
        Object place = trace.isEmpty() ? tape.frameAt(1).place : trace.getLast().get(0);
        // A stub says nothing of the puzzle, but the same exception with a reason of its own may.
        boolean isStub = message == null || message.matches("(?is).*(implement|supported yet|todo|stub).*");
        String common = cause instanceof UnsupportedOperationException && !isStub ? null
            : COMMON_NAMES.get(cause.getClass());
        if (wantedInput && cause != tape.thrown) common = "EOFError";
        boolean isDeliberate = cause == tape.thrown;
        return new Object[] {"error", place, common == null ? name : common, sentence, trace, isDeliberate, work};
    }
}
