package frogpond;

import java.util.*;
import java.util.function.Supplier;

/** Counts a run's work and the depth of its calls, gathers its events, and sends them in batches. */
final class Tape {
    /** About what a JVM allows by itself, but the same in every run. */
    private static final int MAX_DEPTH = 20_000;
    private static final int BEAT = 1024, QUIET_BEATS = 64, BATCH_BYTES = 16_384;
    private static final int DETAILED_EVENTS = 4_000, MAX_NUMBERED = 100_000;
    private static final int MAX_EVENTS = 8_000_000, MAX_RECORD_BYTES = 56 << 20;
    private static final int MAX_OUTPUT = 200_000, ENDLESS_OUTPUT = 4_000_000;
    private static final int NANOSECONDS_A_UNIT = 200, WORK_TO_LOOK = 100_000;

    /** Ends the program's code. It may be caught, but the next unit of work throws it again. */
    static final class Halt extends Error {
        private static final long serialVersionUID = 1;

        Halt() {
            super(null, null, false, false);
        }
    }

    /** A call that is running. */
    static final class Frame {
        int place;
        boolean isReported, isRecursive, hasFailed;
        Object result;
        Recorder.Write write;
        private String names;
        private Object first;
        private Object[] others;

        void see(String names, Object first, Object[] others) {
            this.names = names;
            this.first = first;
            this.others = others;
        }
    }

    final Random luck = new Random();
    Frame frame;
    boolean isRecording;
    int detailsLeft;
    long work;
    /** Why the present call was ended, if it was, and where. */
    String halted;
    int haltedAt;
    /** The latest exception that the program threw on purpose. */
    Throwable thrown;

    private final Frame[] frames = new Frame[MAX_DEPTH + 2];
    private final int detailsFrom;
    private final StringBuilder batch = new StringBuilder();
    private final Map<String, String> numbers = new HashMap<>();
    private int depth, events, eventsWhenPrinted;
    private long mostWork, nextBeat, sentBytes, printed, printedSinceEvent, clockReadings;
    private boolean isAside;

    Tape(int detailsFrom) {
        this.detailsFrom = detailsFrom;
    }

    void begin(int most, boolean isWatched) {
        frame = frameAt(depth = 0);
        frame.place = frameAt(1).place = 0;
        work = 0;
        mostWork = most;
        nextBeat = BEAT;
        halted = null;
        isRecording = isWatched;
        detailsLeft = isWatched && detailsFrom == 0 ? DETAILED_EVENTS : 0;
        luck.setSeed(0);
    }

    /** Lets go of all that the program's calls have left here. */
    void forgetValues() {
        Arrays.fill(frames, null);
        thrown = null;
    }

    Frame frameAt(int index) {
        return frames[index] != null ? frames[index] : (frames[index] = new Frame());
    }

    int enter(int place) {
        spend(1);
        if (depth >= MAX_DEPTH) throw new StackOverflowError();
        frame = frameAt(++depth);
        frame.place = place;
        frame.isReported = frame.isRecursive = frame.hasFailed = false;
        frame.result = frame.names = null;
        frame.write = null;
        return depth;
    }

    Frame leave(int index) {
        frame = frames[depth = index - 1];
        return frames[index];
    }

    /** Where the running method was called from. */
    int callersPlace() {
        return depth > 1 ? frames[depth - 1].place : frame.place;
    }

    void spend(long units) {
        if ((work += units) >= nextBeat) beat();
    }

    void spendAll() {
        work = Math.max(work, mostWork);
        halt("work");
    }

    private void beat() {
        if (halted != null || isAside) throw new Halt();
        long beats = work / BEAT;
        nextBeat = (beats + 1) * BEAT;
        if (work >= mostWork || beats % QUIET_BEATS == 0 && Wire.isUnwanted()) halt("work");
        if (sentBytes > MAX_RECORD_BYTES || events > MAX_EVENTS) halt("record");
        if (!isRecording) return;
        if (beats * BEAT == detailsFrom) detailsLeft = DETAILED_EVENTS;
        if (batch.length() >= BATCH_BYTES || beats % QUIET_BEATS == 1) {
            note("work", frame.place, beats * BEAT);
            send(false);
        }
    }

    void halt(String why) {
        if (halted == null && !isAside) {
            if (detailsLeft > 0) describe(frame);
            halted = why;
            haltedAt = frame.place;
            isRecording = false;
            nextBeat = 0;
        }
        throw new Halt();
    }

    long nanoseconds() {
        return (work + ++clockReadings) * NANOSECONDS_A_UNIT;
    }

    /** Looking at a value may run the program's code, which is then not counted or recorded. */
    <T> T aside(Supplier<T> look) {
        if (depth >= MAX_DEPTH) return null;
        long oldWork = work, oldBeat = nextBeat;
        boolean wasRecording = isRecording, wasAside = isAside;
        int oldDetails = detailsLeft;
        // A call that has just been left is still being reported.
        Frame left = frames[depth + 1];
        frames[depth + 1] = null;
        nextBeat = work + WORK_TO_LOOK;
        isRecording = false;
        isAside = true;
        detailsLeft = 0;
        try {
            return look.get();
        } catch (RuntimeException | Error failure) {
            return null;
        } finally {
            frames[depth + 1] = left;
            work = oldWork;
            nextBeat = oldBeat;
            isRecording = wasRecording;
            isAside = wasAside;
            detailsLeft = oldDetails;
        }
    }

    /** An event that has come before is sent as its number. `seen` has the variables in view. */
    void step(String event, Frame seen) {
        if (seen != null && detailsLeft > 0) {
            detailsLeft--;
            describe(seen);
        }
        String number = numbers.get(event);
        if (number == null && numbers.size() < MAX_NUMBERED) numbers.put(event, "" + numbers.size());
        add(number == null ? event : number);
    }

    /** The frame whose variables explain what the running method does. */
    Frame inView(boolean isInSetter) {
        return isInSetter && depth > 1 ? frames[depth - 1] : frame;
    }

    private void describe(Frame seen) {
        List<String> pairs = new ArrayList<>();
        String[] names = seen.names == null ? new String[0] : seen.names.split(" ");
        for (int index = 0; index < names.length; index++) {
            String text = Hooks.recorder.brief(index == 0 ? seen.first : seen.others[index - 1]);
            if (text != null) pairs.addAll(List.of(names[index], text));
        }
        note("variables", 0, pairs);
    }

    void print(String text) {
        if (isAside) return;
        if (events != eventsWhenPrinted) printedSinceEvent = 0;
        int room = (int) Math.min(text.length(), MAX_OUTPUT + 1 - printed);
        if (room > 0) note("print", 0, text.substring(0, room));
        eventsWhenPrinted = events;
        printed += text.length();
        if ((printedSinceEvent += text.length()) > ENDLESS_OUTPUT) {
            printedSinceEvent = 0;
            halt("output");
        }
    }

    void note(Object... event) {
        add(Wire.json(event));
    }

    private void add(String item) {
        if (batch.length() > 16 * BATCH_BYTES) send(false);
        batch.append(batch.length() == 0 ? "" : ",").append(item);
        events++;
    }

    void send(boolean isLast) {
        sentBytes += batch.length();
        Wire.send("[" + batch + "]", isLast);
        batch.setLength(0);
    }
}
