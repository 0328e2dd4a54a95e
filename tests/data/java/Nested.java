// Cells are objects, a jump counts the directions tried from it, and a token goes on the cell left.
public class Nested implements SolveFrogField {
    static int[][] D = {{-3, 0}, {-2, 2}, {0, 3}, {2, 2}, {3, 0}, {2, -2}, {0, -3}, {-2, -2}};

    static class P implements JumpCoordinate {
        private int a, b, k = -1;

        P(int a, int b) { this.a = a; this.b = b; }
        public int x() { return a; }
        public int y() { return b; }
        public int lastDirection() { return k; }
    }

    static class Lifo<T> {
        Object[] v = new Object[2];
        int n;

        public T push(T j) {
            if (n == v.length) System.arraycopy(v, 0, v = new Object[2 * n], 0, n);
            v[n++] = j;
            return j;
        }

        public T pop() { return n == 0 ? null : (T) v[--n]; }
        public T top() { return (T) v[n - 1]; }
        public boolean isEmpty() { return n == 0; }
        public int size() { return n; }
    }

    class S extends Lifo<JumpCoordinate> implements JumpsStack {}

    static class Pad { int t; }

    static class F implements Field {
        Pad[][] g;
        int m;

        F(int n) {
            g = new Pad[n][n];
            for (Pad[] row : g) for (int i = 0; i < n; i++) row[i] = new Pad();
        }

        Pad at(P p) { return g[p.a - 1][p.b - 1]; }
        public int size() { return g.length; }
        public int maxToken() { return m; }
        public int readToken(Coordinate c) { return at((P) c).t; }
    }

    public Field solve(int n, Coordinate s) { return partialSolve(n, s, n * n - 1); }

    public Field partialSolve(int n, Coordinate s, int m) {
        F f = new F(n);
        JumpsStack stack = new S();
        stack.push(new P(s.x(), s.y()));
        while (f.m < m) {
            P here = (P) stack.top();
            if (++here.k > 7) {
                stack.pop();
                if (stack.isEmpty()) throw new IllegalStateException("no path");
                f.at((P) stack.top()).t = 0;
                f.m--;
                continue;
            }
            P next = new P(here.a + D[here.k][0], here.b + D[here.k][1]);
            if (next.a < 1 || next.b < 1 || next.a > n || next.b > n || f.at(next).t != 0) continue;
            f.at(here).t = ++f.m;
            stack.push(next);
        }
        return f;
    }
}
