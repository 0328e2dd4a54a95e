/* Java 1.4 in one file: a loop, an array for a stack, and the interfaces left out. */

class Posizione implements Coordinate {
    protected int riga, colonna;

    Posizione(int riga, int colonna) {
        this.riga = riga;
        this.colonna = colonna;
    }

    public int x() { return riga; }
    public int y() { return colonna; }
}

class Salto extends Posizione implements JumpCoordinate {
    private int direzione;

    Salto(int direzione, int riga, int colonna) {
        super(riga, colonna);
        this.direzione = direzione;
    }

    public int lastDirection() { return direzione; }
}

class Pila implements JumpsStack {
    private JumpCoordinate salti[];
    private int cima = -1;

    Pila(int lato) { salti = new JumpCoordinate[lato * lato]; }

    public JumpCoordinate push(JumpCoordinate salto) {
        salti[++cima] = salto;
        return salto;
    }

    public JumpCoordinate pop() {
        if (cima < 0) return null;
        return salti[cima--];
    }

    public JumpCoordinate top() { return cima < 0 ? null : salti[cima]; }
    public boolean isEmpty() { return cima == -1; }
    public int size() { return cima + 1; }
}

class Campo implements Field {
    private int celle[][], gettoni, lato;

    Campo(int lato) {
        this.lato = lato;
        celle = new int[lato + 1][lato + 1];
    }

    boolean libera(int r, int c) {
        return r >= 1 && r <= lato && c >= 1 && c <= lato && celle[r][c] == 0;
    }

    void metti(Coordinate dove) { celle[dove.x()][dove.y()] = ++gettoni; }

    void togli(Coordinate dove) {
        celle[dove.x()][dove.y()] = 0;
        gettoni--;
    }

    public int maxToken() { return gettoni; }
    public int readToken(Coordinate dove) { return celle[dove.x()][dove.y()]; }
    public int size() { return lato; }
}

public class Rana implements SolveFrogField {
    static final int DR[] = {0, 2, 3, 2, 0, -2, -3, -2};
    static final int DC[] = {3, 2, 0, -2, -3, -2, 0, 2};

    public Field solve(int lato, Coordinate inizio) {
        return partialSolve(lato, inizio, lato * lato);
    }

    public Field partialSolve(int lato, Coordinate inizio, int quanti) {
        Campo campo = new Campo(lato);
        Pila pila = new Pila(lato);
        Salto primo = new Salto(0, inizio.x(), inizio.y());
        pila.push(primo);
        campo.metti(primo);
        int enum = 0;
        while (campo.maxToken() < quanti) {
            JumpCoordinate qui = pila.top();
            if (enum >= 8) {
                pila.pop();
                campo.togli(qui);
                if (pila.isEmpty()) return null;
                enum = qui.lastDirection() + 1;
            } else if (campo.libera(qui.x() + DR[enum], qui.y() + DC[enum])) {
                Salto salto = new Salto(enum, qui.x() + DR[enum], qui.y() + DC[enum]);
                pila.push(salto);
                campo.metti(salto);
                enum = 0;
            } else {
                enum++;
            }
        }
        return campo;
    }

    public static void main(String[] args) {
        java.util.Scanner tastiera = new java.util.Scanner(System.in);
        java.util.Vector campi = new java.util.Vector();
        campi.add(new Rana().solve(tastiera.nextInt(), new Posizione(1, 1)));
    }
}
