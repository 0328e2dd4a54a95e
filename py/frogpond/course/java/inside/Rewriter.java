package frogpond;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.IOException;
import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.type.*;

/** Puts calls of the Hooks into one source, and moves nothing to another line. */
final class Rewriter extends TreePathScanner<Void, Void> {
    private static final int VARIABLES_SHOWN = 12;
    /** What would end the run, or make it depend on luck or the clock. */
    private static final Map<String, String> REPLACED = Map.of(
        "java.lang.System.exit", "$exit", "java.lang.Runtime.exit", "$exit", "java.lang.Runtime.halt", "$exit",
        "java.lang.Math.random", "$random", "java.lang.StrictMath.random", "$random",
        "java.lang.System.currentTimeMillis", "$millis", "java.lang.System.nanoTime", "$nanos",
        "java.lang.Thread.sleep", "$sleep", "java.util.concurrent.TimeUnit.sleep", "$sleep");
    /** The methods that write into an array, and which of their arguments it is. */
    private static final Map<String, Integer> FILLERS = Map.of(
        "java.util.Arrays.fill", 0, "java.util.Arrays.setAll", 0, "java.util.Arrays.sort", 0,
        "java.lang.System.arraycopy", 2);
    private static final Set<String> BOARD_CELLS =
        Set.of("int", "long", "short", "byte", "boolean", "java.lang.Integer");

    private final Outline outline;
    private final CompilationUnitTree unit;
    private final char[] text;
    private final TreeMap<Integer, String> insertions = new TreeMap<>();
    /** Of the method that is being read: the variables that surely have a value. */
    private List<String> inView = new ArrayList<>();
    private boolean reportsResult, isSetter;

    Rewriter(Outline outline, CompilationUnitTree unit) throws IOException {
        this.outline = outline;
        this.unit = unit;
        text = unit.getSourceFile().getCharContent(true).toString().toCharArray();
    }

    Compiler.Source source() {
        insert(unit.getPackage() == null ? 0 : end(unit.getPackage()), "import static frogpond.Hooks.*;");
        scan(new TreePath(unit), null);
        StringBuilder rewritten = new StringBuilder().append(text);
        insertions.descendingMap().forEach((at, more) -> rewritten.insert((int) at, more));
        return new Compiler.Source(Compiler.Source.numberOf(unit), rewritten.toString());
    }

    @Override
    public Void scan(Tree tree, Void nothing) {
        if (tree == null) return null;
        Tree parent = getCurrentPath().getLeaf();
        List<String> outer = inView;
        boolean outerReports = reportsResult, outerSets = isSetter;
        if (tree instanceof ClassTree || tree instanceof LambdaExpressionTree) {
            inView = new ArrayList<>();
            reportsResult = isSetter = false;
        } else if (tree instanceof StatementTree && !(tree instanceof VariableTree) || tree instanceof CaseTree) {
            inView = new ArrayList<>(inView);
        }
        if (parent instanceof EnhancedForLoopTree loop && tree == loop.getStatement()) see(loop.getVariable());
        boolean isRound = tree == bodyOf(parent);
        boolean isBranch = parent instanceof IfTree && tree instanceof StatementTree;
        if (isRound || isBranch) {
            String tick = isRound ? "$tick(" + outline.place(getCurrentPath()) + ");" : "";
            insert(start(tree), "{" + tick + (tree instanceof BlockTree ? "" : marker(tree)));
        } else if (isListed(tree, parent)) {
            insert(start(tree), marker(tree));
        }
        super.scan(tree, nothing);
        if (isRound || isBranch) insert(end(tree), "}");
        inView = outer;
        reportsResult = outerReports;
        isSetter = outerSets;
        boolean isLocal = !(parent instanceof ClassTree);
        if (tree instanceof VariableTree one && one.getInitializer() != null && isLocal) see(one);
        return null;
    }

    private static Tree bodyOf(Tree loop) {
        if (loop instanceof WhileLoopTree one) return one.getStatement();
        if (loop instanceof DoWhileLoopTree one) return one.getStatement();
        if (loop instanceof ForLoopTree one) return one.getStatement();
        return loop instanceof EnhancedForLoopTree one ? one.getStatement() : null;
    }

    /** Whether another statement may be put before it. Each name in "int a, b;" is a statement. */
    private boolean isListed(Tree tree, Tree parent) {
        List<? extends Tree> statements = parent instanceof BlockTree block ? block.getStatements()
            : parent instanceof CaseTree one ? one.getStatements() : null;
        int index = statements == null ? -1 : statements.indexOf(tree);
        if (index < 0 || !isWritten(tree) || callsConstructor(tree)) return false;
        return index == 0 || !isWritten(statements.get(index - 1)) || end(statements.get(index - 1)) <= start(tree);
    }

    private String marker(Tree statement) {
        String at = "$at(" + outline.place(pathTo(statement)) + ")";
        List<String> shown = inView.subList(Math.max(0, inView.size() - VARIABLES_SHOWN), inView.size());
        if (shown.isEmpty()) return at + ";";
        return "if(" + at + ")$see(\"" + String.join(" ", shown) + "\"," + String.join(",", shown) + ");";
    }

    private void see(VariableTree variable) {
        if (variable.getName().length() > 0) inView.add(variable.getName().toString());
    }

    @Override
    public Void visitMethod(MethodTree method, Void nothing) {
        BlockTree body = method.getBody();
        if (body == null || !isWritten(body) || text[start(body)] != '{') return null;
        Element element = outline.trees.getElement(getCurrentPath()), home = element.getEnclosingElement();
        boolean isRecursive = method.getReturnType() != null && outline.isRecursive(element);
        boolean isOfTheStack = outline.isOfTheStack(home) && !element.getModifiers().contains(Modifier.STATIC);
        TypeMirror result = ((ExecutableElement) element).getReturnType();
        // A constant that is returned as a Byte would not be one if it were passed on.
        reportsResult = isRecursive && !result.toString().matches("void|byte|short|char|.*\\.(Byte|Short|Character)");
        isSetter = !isRecursive && !outline.isA(home, "SolveFrogField") && !hasLoop(body);
        inView = new ArrayList<>();
        method.getParameters().forEach(this::see);
        String name = method.getName().toString();
        String arguments = "new java.lang.Object[]{" + String.join(",", inView) + "}";
        String opening = "int $depth=$enter(" + outline.place(pathTo(body)) + ");try{";
        if (isRecursive) opening += "$call(\"" + name + "\"," + arguments + ");";
        if (isOfTheStack && name.equals("push")) opening += "$push(this," + arguments + ");";
        if (isOfTheStack && name.equals("pop")) opening += "$pop(this);";
        Tree first = body.getStatements().stream()
            .filter(one -> isWritten(one) && callsConstructor(one)).findFirst().orElse(null);
        insert(first == null ? start(body) + 1 : end(first), opening);
        scan(body, nothing);
        insert(end(body) - 1, "}catch(java.lang.Throwable $error){$fail($depth);throw $error;}");
        insert(end(body) - 1, "finally{$leave($depth);}");
        return null;
    }

    private static boolean hasLoop(Tree body) {
        return Boolean.TRUE.equals(new TreeScanner<Boolean, Void>() {
            @Override
            public Boolean scan(Tree tree, Void nothing) {
                return bodyOf(tree) != null ? Boolean.TRUE : super.scan(tree, nothing);
            }

            @Override
            public Boolean reduce(Boolean one, Boolean other) {
                return one == null ? other : one;
            }
        }.scan(body, null));
    }

    private static boolean callsConstructor(Tree statement) {
        return statement instanceof ExpressionStatementTree one
            && one.getExpression() instanceof MethodInvocationTree call
            && call.getMethodSelect().toString().matches("(?s)(.*\\.)?(this|super)");
    }

    /** It is a call like any other, or an endless stream would do no work. */
    @Override
    public Void visitLambdaExpression(LambdaExpressionTree lambda, Void nothing) {
        String tick = "$tick(" + outline.place(getCurrentPath()) + ");";
        Tree body = lambda.getBody();
        if (body instanceof BlockTree) {
            insert(start(body) + 1, tick);
            return scan(body, nothing);
        }
        return wrap("{" + tick + (outline.givesNothing(getCurrentPath()) ? "" : "return "), body, ";}");
    }

    @Override
    public Void visitReturn(ReturnTree tree, Void nothing) {
        return reportsResult ? wrap("$gives(", tree.getExpression(), ")") : super.visitReturn(tree, nothing);
    }

    @Override
    public Void visitThrow(ThrowTree tree, Void nothing) {
        Element thrown = outline.trees.getElement(pathTo(tree.getExpression()));
        boolean isPassedOn = thrown != null && thrown.getKind() == ElementKind.EXCEPTION_PARAMETER;
        if (isPassedOn || typeOf(tree.getExpression()).getKind() == TypeKind.NULL) return null;
        return wrap("$thrown(", tree.getExpression(), ")");
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void nothing) {
        Element method = outline.trees.getElement(getCurrentPath());
        String name = method == null ? "" : method.getEnclosingElement() + "." + method.getSimpleName();
        List<? extends ExpressionTree> arguments = call.getArguments();
        boolean isReceiver = getCurrentPath().getParentPath().getLeaf() instanceof MemberSelectTree;
        if (REPLACED.containsKey(name)) replace(call.getMethodSelect(), REPLACED.get(name));
        else if (name.endsWith(".ThreadLocalRandom.current") && isReceiver) replace(call.getMethodSelect(), "$luck");
        else scan(call.getMethodSelect(), nothing);
        for (int index = 0; index < arguments.size(); index++) {
            if (FILLERS.getOrDefault(name, -1) == index) wrap("$filled(", arguments.get(index), ")");
            else scan(arguments.get(index), nothing);
        }
        if (name.equals("java.util.Collections.shuffle") && arguments.size() == 1) insert(end(call) - 1, ",$luck()");
        if (name.equals("java.lang.Object.wait") && arguments.isEmpty()) insert(end(call) - 1, "$forEver()");
        return null;
    }

    @Override
    public Void visitNewClass(NewClassTree tree, Void nothing) {
        boolean isUnseeded = tree.getArguments().isEmpty() && typeOf(tree).toString().equals("java.util.Random");
        if (isUnseeded) insert(end(tree) - 1, "$luck().nextLong()");
        return super.visitNewClass(tree, nothing);
    }

    @Override
    public Void visitNewArray(NewArrayTree tree, Void nothing) {
        return around(!tree.getDimensions().isEmpty(), "$built(", tree, () -> super.visitNewArray(tree, nothing));
    }

    @Override
    public Void visitAssignment(AssignmentTree tree, Void nothing) {
        boolean isInAnnotation = getCurrentPath().getParentPath().getLeaf() instanceof AnnotationTree;
        return isInAnnotation ? null : store(tree, tree.getVariable(), tree.getExpression());
    }

    @Override
    public Void visitCompoundAssignment(CompoundAssignmentTree tree, Void nothing) {
        return store(tree, tree.getVariable(), tree.getExpression());
    }

    @Override
    public Void visitUnary(UnaryTree tree, Void nothing) {
        boolean writes = tree.getKind().name().endsWith("CREMENT");
        return writes ? store(tree, tree.getExpression(), null) : super.visitUnary(tree, nothing);
    }

    /** `a[i][j] = v` becomes `$stored($into($grid(a)[i], "a", false)[$index(j)] = v)`. */
    private Void store(Tree whole, ExpressionTree target, ExpressionTree value) {
        String type = typeOf(target).toString();
        if (!(target instanceof ArrayAccessTree cell && BOARD_CELLS.contains(type))) {
            return around(type.equals("java.lang.String"), "$built(", whole, () -> {
                scan(target, null);
                scan(value, null);
            });
        }
        ExpressionTree row = cell.getExpression();
        ExpressionTree root = row instanceof ArrayAccessTree inner ? inner.getExpression() : row;
        String name = root.toString().replaceAll("^this\\.|[^\\p{L}\\w.()\\[\\]]", "");
        return around(true, "$stored(", whole, () -> {
            insert(start(row), "$into(");
            if (row instanceof ArrayAccessTree inner) {
                wrap("$grid(", root, ")");
                scan(inner.getIndex(), null);
            } else {
                scan(row, null);
            }
            insert(end(row), ",\"" + name + "\"," + isSetter + ")");
            wrap("$index(", cell.getIndex(), ")");
            scan(value, null);
        });
    }

    private Void wrap(String opening, Tree tree, String closing) {
        insert(start(tree), opening);
        scan(tree, null);
        insert(end(tree), closing);
        return null;
    }

    private Void around(boolean isWanted, String opening, Tree tree, Runnable inside) {
        if (isWanted && isWritten(tree)) insert(start(tree), opening);
        inside.run();
        if (isWanted && isWritten(tree)) insert(end(tree), ")");
        return null;
    }

    private void replace(Tree tree, String replacement) {
        for (int at = start(tree); at < end(tree); at++) text[at] = text[at] == '\n' ? '\n' : ' ';
        insert(start(tree), replacement);
    }

    private void insert(int at, String more) {
        insertions.merge(at, more, String::concat);
    }

    /** The compiler adds constructors and calls of its own. */
    private boolean isWritten(Tree tree) {
        return start(tree) >= 0 && end(tree) > start(tree) && (tree instanceof BlockTree || text[start(tree)] != '{');
    }

    private TreePath pathTo(Tree tree) {
        return new TreePath(getCurrentPath(), tree);
    }

    private TypeMirror typeOf(Tree tree) {
        return outline.trees.getTypeMirror(pathTo(tree));
    }

    private int start(Tree tree) {
        return (int) outline.trees.getSourcePositions().getStartPosition(unit, tree);
    }

    private int end(Tree tree) {
        return (int) outline.trees.getSourcePositions().getEndPosition(unit, tree);
    }
}
