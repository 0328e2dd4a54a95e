// Java 17: a recursion, records, a linked stack, a flat field, and an exception for no path.
package edu.frog;

import java.util.Objects;

interface Coordinate { int x(); int y(); }
interface JumpCoordinate extends Coordinate { int lastDirection(); }
interface Field { int maxToken(); int readToken(Coordinate cell); int size(); }

interface JumpsStack {
    JumpCoordinate push(JumpCoordinate jump);
    JumpCoordinate pop();
    JumpCoordinate top();
    boolean isEmpty();
    int size();
}

interface SolveFrogField {
    Field solve(int fieldSize, Coordinate start);
    Field partialSolve(int fieldSize, Coordinate start, int maximumToken);
}

enum Way {
    N(-3, 0), S(3, 0), W(0, -3), E(0, 3), NW(-2, -2), NE(-2, 2), SW(2, -2), SE(2, 2);

    final int down, right;

    Way(int down, int right) {
        this.down = down;
        this.right = right;
    }
}

record Cell(int x, int y) implements Coordinate {}

record Hop(Cell cell, Way way) implements JumpCoordinate {
    Hop {
        Objects.requireNonNull(cell);
    }

    @Override public int x() { return cell.x(); }
    @Override public int y() { return cell.y(); }
    @Override public int lastDirection() { return way == null ? -1 : way.ordinal(); }
}

final class Trail implements JumpsStack {
    private record Link(JumpCoordinate jump, Link below) {}

    private Link head;
    private int count;

    @Override
    public JumpCoordinate push(JumpCoordinate jump) {
        head = new Link(jump, head);
        count += 1;
        return head.jump();
    }

    @Override
    public JumpCoordinate pop() {
        var latest = top();
        if (head != null) {
            head = head.below();
            count -= 1;
        }
        return latest;
    }

    @Override public JumpCoordinate top() { return isEmpty() ? null : head.jump(); }
    @Override public boolean isEmpty() { return head == null; }
    @Override public int size() { return count; }
}

class NoPath extends RuntimeException {}

public class Solver implements SolveFrogField {
    private final JumpsStack trail;
    private int[] pads;
    private int side;

    public Solver(JumpsStack trail) {
        this.trail = trail;
    }

    @Override
    public Field solve(int fieldSize, Coordinate start) {
        return partialSolve(fieldSize, start, fieldSize * fieldSize);
    }

    @Override
    public Field partialSolve(int fieldSize, Coordinate start, int maximumToken) {
        side = fieldSize;
        pads = new int[side * side];
        while (!trail.isEmpty()) trail.pop();
        if (!visit(new Hop(new Cell(start.x(), start.y()), null), maximumToken)) throw new NoPath();
        int[] tokens = pads;
        int highest = trail.size();
        return new Field() {
            @Override public int maxToken() { return highest; }
            @Override public int size() { return fieldSize; }

            @Override
            public int readToken(Coordinate cell) {
                return tokens[(cell.x() - 1) * fieldSize + cell.y() - 1];
            }
        };
    }

    private boolean visit(Hop hop, int wanted) {
        int index = (hop.x() - 1) * side + hop.y() - 1;
        if (Math.min(hop.x(), hop.y()) < 1 || Math.max(hop.x(), hop.y()) > side) return false;
        if (pads[index] != 0) return false;
        trail.push(hop);
        pads[index] = trail.size();
        if (trail.size() == wanted) return true;
        for (var way : Way.values()) {
            if (visit(new Hop(new Cell(hop.x() + way.down, hop.y() + way.right), way), wanted)) {
                return true;
            }
        }
        pads[index] = 0;
        trail.pop();
        return false;
    }
}
