// Every kind of statement that is rewritten. Run by itself, it prints what size() gives.
import static java.lang.Math.abs;

import java.util.*;
import java.util.function.*;

public class Syntax implements JumpsStack {
    sealed interface Shape permits Dot, Box {}
    record Dot() implements Shape {}
    record Box(int side) implements Shape {
        Box { if (side < 0) throw new IllegalArgumentException(); }
        Box() { this(7); }
    }
    enum Turn { LEFT { int by() { return -1; } }, RIGHT; int by() { return 1; } }
    @interface Tag { String value() default "a"; String[] more() default {}; }
    interface Sized { default int twice() { return 2 * one(); } private int one() { return 1; } }
    class Inner { int get() { return total; } }
    class Deeper extends Inner { Deeper() { Syntax.this.super(); } }

    static final String TEXT = """
        a "block" // of text
        """;
    static int[] table = new int[4];
    static { for (int i = 0; i < 4; i++) table[i] = i * i; }
    final int fixed;
    int total, frogpond;
    { total = 1; }

    Syntax() { this(3); }
    private Syntax(long fixed) { super(); if (fixed > 0) this.fixed = 1; else this.fixed = 2; }

    void add(long n) { total = (int) (total * 31 + n) % 1_000_003; }
    static <T extends Comparable<T>> T most(List<T> all, int i) {
        if (i == 0) return all.get(0);
        T other = most(all, i - 1);
        return other.compareTo(all.get(i)) > 0 ? other : all.get(i);
    }
    static IntSupplier later(int n) { if (n == 0) return () -> { return 4; }; return later(n - 1); }
    static Long boxed(int n) { return n == 0 ? 5L : boxed(n - 1); }
    static Byte small(int n) { if (n == 0) return 5; return small(n - 1); }
    static List<String> none(int n) { if (n == 0) return new ArrayList<>(); return n > 9 ? null : none(n - 1); }
    static int letter(int n) { if (n == 0) return 'a'; return letter(n - 1); }
    static int sum(int... all) { int sum = 0; for (int one : all) sum += one; return sum; }
    static void passOn() throws java.io.IOException {
        try { throw new java.io.IOException(); } catch (final Exception error) { throw error; }
    }

    @Tag(value = "b", more = {"c"})
    @SuppressWarnings("all")
    public int size() {
        int a = 1, b, c[] = {1, 2}, d = a + 1;
        final int constant = 3;
        int[][] grid = new int[3][3], ragged = new int[2][];
        int[][][] cube = new int[2][2][2];
        byte[] bytes = {1}; short[] shorts = {1}; long[] longs = {1}; char[] chars = {'a'};
        Integer[] boxes = {1, null}; boolean[] flags = new boolean[2]; String[] words = {"a"};
        Object nothing = null;
        grid[a++][a++] = grid[0][c[0]++] = c[1] += 2;
        (grid[0])[0]--; (c[0])++; cube[1][1][1] = ++grid[2][2]; ragged[0] = c; ragged[0][0] *= 2;
        bytes[0] += 200; shorts[0] = 7; longs[0] <<= 40; chars[0]++; boxes[0]++; boxes[1] = null;
        byte narrow = bytes[0] = 3;
        if (flags[0] |= !flags[1]) add(1); else if (a > 1) add(2); else ;
        words[0] += 1; String text = ""; text += a; text = text + (words[0] = "z");
        try { c[5] = 1; } catch (ArrayIndexOutOfBoundsException error) { add(3); }
        try { ragged[1][0] = 1; } catch (NullPointerException error) { add(4); }
        try { passOn(); } catch (java.io.IOException | RuntimeException error) { add(5); } finally { add(6); }
        outer: for (int i = 0, j = 9; i < j; i++, c[0]++, text += "x")
            inner: for (;;) { if (i == 1) continue outer; if (i == 3) break outer; break inner; }
        do a--; while (a > 0);
        while (a++ < 3);
        for (b = 0; b < 2; b++) if (b == 0) add(7); else for (int e : c) add(e);
        switch (a) { case constant: int shared = 1; add(shared); case 4: shared = 2; add(shared); break; default: }
        switch (Turn.LEFT) { case LEFT -> add(Turn.LEFT.by()); case RIGHT -> { add(8); } }
        switch (a) { case 0 -> throw new IllegalStateException(); case 4 -> c[0] = 9; default -> text += "y"; }
        add(switch (b) { case 0 -> 1; default -> { int e = 0; while (e < 5) e++; yield e; } });
        Shape shape = new Box();
        if (!(shape instanceof Box box)) throw new AssertionError();
        add(box.side());
        while (!(nothing instanceof String found)) nothing = "abc";
        add(found.length());
        int[] counter = {0};
        Runnable count = () -> counter[0]++;
        IntUnaryOperator times = n -> { int product = 0; for (int i = 0; i < n; i++) product += constant; return product; };
        count.run();
        class Local { int of(int n) { return n == 0 ? counter[0] : of(n - 1) + 1; } }
        record Pair(int left, int right) {}
        var anonymous = new Sized() { int own = 2; { own++; } };
        try (var scanner = new Scanner("12"); var other = new Scanner("1")) { add(scanner.nextInt()); }
        synchronized (this) { assert a > 0 : "never"; }
        Arrays.fill(grid[1], 6); System.arraycopy(c, 0, grid[2], 0, 2); grid[1][0] = 1; Arrays.sort(c);
        for (long one : new long[] {
            narrow, shorts[0], longs[0], chars[0], boxes[0], cube[1][1][1], Arrays.deepHashCode(grid), sum(c), d, fixed,
            text.hashCode(), TEXT.length(), table[3], times.applyAsInt(3), new Local().of(2), new Pair(1, 2).right(),
            anonymous.own, anonymous.twice(), new Deeper().get(), most(List.of(1, 9, 2), 2), later(2).getAsInt(),
            boxed(2), small(2), none(2).size(), letter(2), abs(-1), frogpond,
        }) add(one);
        return total;
    }

    public JumpCoordinate push(JumpCoordinate jump) { return jump; }
    public JumpCoordinate pop() { return null; }
    public JumpCoordinate top() { return null; }
    public boolean isEmpty() { return true; }

    public static void main(String[] arguments) { System.out.println(new Syntax().size()); }
}

interface JumpCoordinate {}
interface JumpsStack { int size(); }
