package frogpond;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;
import java.util.function.Predicate;
import javax.lang.model.element.*;
import javax.lang.model.type.*;
import javax.lang.model.util.*;

/** What the compiler knows of a submission: its classes, who calls whom, and what it borrows. */
final class Outline extends TreePathScanner<Void, Element> {
    /** The solver comes first, since the others should be those that it uses. */
    private static final List<String> INTERFACES =
        List.of("SolveFrogField", "JumpsStack", "Field", "JumpCoordinate", "Coordinate");
    private static final Set<String> CALLED_BY_US = Set.of(
        "x", "y", "lastDirection", "push", "pop", "top", "isEmpty", "size", "maxToken", "readToken",
        "solve", "partialSolve", "equals", "hashCode");
    private static final int MOST_WORDS = 500, LONGEST_WORD = 20;

    final Trees trees;
    private final Elements elements;
    private final Types types;
    private final Map<TypeElement, Integer> classes = new LinkedHashMap<>();
    /** For each class, method and field: all that it names, and where it first does. */
    private final Map<Element, Map<Element, Integer>> mentions = new LinkedHashMap<>();
    /** The classes that a Coordinate is cast to. */
    private final Set<Element> casts = new HashSet<>();
    private final Set<String> words = new LinkedHashSet<>();
    private final Map<String, TypeElement> chosen = new LinkedHashMap<>();

    Outline(JavacTask task, Iterable<? extends CompilationUnitTree> units) {
        trees = Trees.instance(task);
        elements = task.getElements();
        types = task.getTypes();
        for (CompilationUnitTree unit : units) scan(new TreePath(unit), null);
        for (String name : INTERFACES) {
            Set<Element> used = reached(chosen.values(), member -> false);
            classes.keySet().stream()
                .filter(one -> one.getKind().isClass() && !is(one, Modifier.ABSTRACT))
                .filter(one -> isA(one, name) || standsIn(one, name))
                .max(Comparator.comparingInt(one -> fit(one, name, used)))
                .ifPresent(one -> chosen.put(name, one));
        }
    }

    @Override
    public Void scan(Tree tree, Element owner) {
        if (tree == null || tree instanceof ImportTree) return null;
        TreePath path = new TreePath(getCurrentPath(), tree);
        boolean isField = tree instanceof VariableTree && path.getParentPath().getLeaf() instanceof ClassTree;
        if (tree instanceof ClassTree || tree instanceof MethodTree || isField) {
            Element declared = trees.getElement(path);
            if (declared instanceof TypeElement type) classes.put(type, place(path));
            mentions.put(declared, new LinkedHashMap<>());
            return super.scan(tree, declared);
        }
        boolean isName = tree instanceof IdentifierTree || tree instanceof MemberSelectTree
            || tree instanceof MemberReferenceTree || tree instanceof NewClassTree;
        Element named = isName && owner != null ? trees.getElement(path) : null;
        if (named != null && classOf(named) != null) mentions.get(owner).putIfAbsent(named, place(path));
        if (tree instanceof LiteralTree literal && literal.getValue() instanceof String word) {
            if (word.length() <= LONGEST_WORD && words.size() < MOST_WORDS) words.add(word);
        }
        if (tree instanceof TypeCastTree cast) {
            Element from = types.asElement(trees.getTypeMirror(new TreePath(path, cast.getExpression())));
            if (from != null && isNamed(from, "Coordinate")) casts.add(types.asElement(trees.getTypeMirror(path)));
        }
        return super.scan(tree, owner);
    }

    /** A solver or a stack compiles even if it does not say what it implements. */
    private boolean standsIn(TypeElement one, String name) {
        Set<String> methods = new HashSet<>();
        for (Element member : elements.getAllMembers(one)) methods.add(member.getSimpleName().toString());
        return name.equals("SolveFrogField") && methods.containsAll(List.of("solve", "partialSolve"))
            || name.equals("JumpsStack") && methods.containsAll(List.of("push", "pop", "top"));
    }

    /** Greater for the likelier of two classes that implement one interface. */
    private int fit(TypeElement one, String name, Set<Element> used) {
        boolean isExtended = classes.keySet().stream().anyMatch(
            other -> one.equals(types.asElement(other.getSuperclass())));
        boolean isUsed = !Collections.disjoint(used, ElementFilter.constructorsIn(one.getEnclosedElements()));
        boolean[] merits = {
            isA(one, name),
            one.getNestingKind() != NestingKind.ANONYMOUS,
            // One that is anonymous and only in a demo may stand for a single cell.
            one.getNestingKind() != NestingKind.ANONYMOUS || isUsed,
            name.equals("Coordinate") && casts.contains(one),
            name.equals("Coordinate") && !isA(one, "JumpCoordinate"),
            isUsed,
            !isExtended,
        };
        int fit = 0;
        for (boolean merit : merits) fit = 2 * fit + (merit ? 1 : 0);
        return fit;
    }

    /** All that these classes lead to. A method is reached by its name, since it may be overridden. */
    private Set<Element> reached(Collection<TypeElement> roots, Predicate<Element> comesWithItsClass) {
        Set<Element> reached = new HashSet<>(roots);
        Set<String> called = new HashSet<>(CALLED_BY_US);
        for (int before = -1; before < reached.size();) {
            before = reached.size();
            mentions.forEach((member, named) -> {
                boolean isCalled = member.getKind() == ElementKind.METHOD
                    && called.contains(member.getSimpleName().toString());
                if (reached.contains(member.getEnclosingElement()) && (isCalled || comesWithItsClass.test(member))) {
                    reached.add(member);
                }
                if (!reached.contains(member)) return;
                for (Element one : named.keySet()) {
                    reached.addAll(List.of(one, classOf(one)));
                    if (one.getKind() == ElementKind.METHOD) called.add(one.getSimpleName().toString());
                }
            });
        }
        return reached;
    }

    boolean isRecursive(Element method) {
        return calledBy(method, new HashSet<>()).contains(method);
    }

    /** Adds the methods that it surely calls, and those that they do. */
    private Set<Element> calledBy(Element method, Set<Element> called) {
        for (Element named : mentions.getOrDefault(method, Map.of()).keySet()) {
            if (named instanceof ExecutableElement && called.add(named)) calledBy(named, called);
        }
        return called;
    }

    /** Whether it is, extends or implements a type of this simple name. */
    boolean isA(Element type, String name) {
        return isNamed(type, name)
            || types.directSupertypes(type.asType()).stream().anyMatch(one -> isA(types.asElement(one), name));
    }

    /** Whether the methods of this class may serve as the assignment's stack. */
    boolean isOfTheStack(Element type) {
        return isA(type, "JumpsStack")
            || chosen.containsKey("JumpsStack") && isA(chosen.get("JumpsStack"), type.getSimpleName().toString());
    }

    /** Whether the method that this lambda stands for is void. */
    boolean givesNothing(TreePath lambda) {
        TypeMirror type = trees.getTypeMirror(lambda);
        List<? extends TypeMirror> parts = type instanceof IntersectionType all ? all.getBounds() : List.of(type);
        return parts.stream()
            .flatMap(part -> abstractMethods((TypeElement) types.asElement(part)).stream())
            .anyMatch(method -> method.getReturnType().getKind() == TypeKind.VOID);
    }

    private List<ExecutableElement> abstractMethods(TypeElement type) {
        return ElementFilter.methodsIn(elements.getAllMembers(type)).stream()
            .filter(method -> is(method, Modifier.ABSTRACT)).toList();
    }

    int place(TreePath path) {
        CompilationUnitTree unit = path.getCompilationUnit();
        long start = trees.getSourcePositions().getStartPosition(unit, path.getLeaf());
        long line = start < 0 ? 1 : unit.getLineMap().getLineNumber(start);
        return Compiler.Source.place(Compiler.Source.numberOf(unit), line);
    }

    Map<String, Object> report() {
        List<Object> undeclared = new ArrayList<>();
        chosen.forEach((name, type) -> {
            if (!isA(type, name)) undeclared.add(List.of(classes.get(type), type.getSimpleName(), name));
        });
        return new HashMap<>(Map.of(
            "uses", libraryUses(), "interfaces", declarations(), "undeclared", undeclared,
            "chosen", choices(), "words", words));
    }

    /** Of each that may run: its place, class, member and kind, and whether it is in graded code. */
    private List<Object> libraryUses() {
        Set<Element> graded = reached(chosen.values(), member -> member.getKind() == ElementKind.CONSTRUCTOR);
        // The library may call any method of an object, and loading a class sets its fields.
        Set<Element> live = reached(chosen.values(), member -> !(member instanceof TypeElement)
            && !(is(member, Modifier.STATIC) && isNamed(member, "main")));
        Set<Element> ofTheStack = new HashSet<>();
        for (Element member : graded) {
            if (isNamed(member, "pop") && mentions.containsKey(member) && isOfTheStack(classOf(member))) {
                calledBy(member, ofTheStack).add(member);
            }
        }
        if (chosen.containsKey("JumpsStack")) ofTheStack.add(chosen.get("JumpsStack"));
        List<Object> uses = new ArrayList<>();
        mentions.forEach((member, named) -> named.forEach((one, place) -> {
            TypeElement type = classOf(one);
            ModuleElement module = elements.getModuleOf(type);
            if (!live.contains(member) || module == null || module.isUnnamed()) return;
            String kind = isA(type, "Throwable") ? "exception"
                : !isA(type, "Collection") && !isA(type, "Map") && !isA(type, "Dictionary") ? "library"
                : ofTheStack.contains(member) ? "stack" : "collection";
            String part = one == type ? "" : one.getSimpleName().toString();
            uses.add(List.of(place, type.getQualifiedName(), part, kind, graded.contains(member)));
        }));
        return uses;
    }

    private List<Object> declarations() {
        List<Object> declared = new ArrayList<>();
        classes.forEach((type, place) -> {
            if (!INTERFACES.contains(type.getSimpleName().toString())) return;
            declared.add(List.of(place, type.getSimpleName(), type.getKind().isInterface(), signatures(type)));
        });
        return declared;
    }

    /** Each interface, its class, and how many parameters the constructor has that the solver uses. */
    private List<Object> choices() {
        List<Object> makers = new ArrayList<>();
        Set<Element> used = reached(chosen.values(), member -> false);
        chosen.forEach((name, type) -> {
            int parameters = ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
                .filter(used::contains).mapToInt(one -> one.getParameters().size()).min().orElse(-1);
            makers.add(List.of(name, elements.getBinaryName(type), parameters));
        });
        return makers;
    }

    /** Of the methods that a class must write to implement it, as in "int readToken(Coordinate)". */
    private List<String> signatures(TypeElement type) {
        List<String> signatures = new ArrayList<>();
        for (ExecutableElement method : abstractMethods(type)) {
            String head = method.getReturnType() + " " + method.getSimpleName();
            StringJoiner text = new StringJoiner(", ", head + "(", ")");
            for (VariableElement parameter : method.getParameters()) text.add(parameter.asType().toString());
            for (TypeMirror thrown : method.getThrownTypes()) signatures.add("throws " + thrown);
            signatures.add(text.toString());
        }
        return signatures;
    }

    /** The class that it is, or is a member of. Null for a package or a local variable. */
    private static TypeElement classOf(Element one) {
        if (one instanceof TypeElement type) return type;
        return one.getEnclosingElement() instanceof TypeElement type ? type : null;
    }

    private static boolean is(Element one, Modifier modifier) {
        return one.getModifiers().contains(modifier);
    }

    private static boolean isNamed(Element one, String name) {
        return one.getSimpleName().contentEquals(name);
    }
}
