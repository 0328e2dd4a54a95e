package frogpond;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.*;
import java.net.URI;
import java.util.*;
import java.util.regex.Pattern;
import javax.tools.*;

/** Compiles one submission after another, and runs none of their code. */
final class Compiler {
    static final int LINES_A_FILE = 1 << 24;
    private static final List<String> OPTIONS = List.of(
        "-proc:none", "-g", "-parameters", "-nowarn", "-Xmaxerrs", "5000", "-XDstringConcat=inline");
    /** Names that older Java allowed. */
    private static final Pattern NOW_RESERVED = Pattern.compile(
        "\\b(enum(?!\\s+\\w+\\s*(\\{|implements))|_|yield(?=\\s*\\())\\b");

    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager withHooks = javac.getStandardFileManager(null, null, null);
    private final StandardJavaFileManager bare = javac.getStandardFileManager(null, null, null);

    /** It is named by its number, which is how a stack trace tells the file. */
    static final class Source extends SimpleJavaFileObject {
        final int number;
        final String text;

        Source(int number, String text) {
            super(URI.create("source:///" + number + ".java"), Kind.SOURCE);
            this.number = number;
            this.text = text;
        }

        static int numberOf(CompilationUnitTree unit) {
            return Integer.parseInt(unit.getSourceFile().getName().replaceAll("\\D", ""));
        }

        static int place(int number, long line) {
            return number * LINES_A_FILE + (int) Math.max(line, 1);
        }

        @Override
        public CharSequence getCharContent(boolean ignoringErrors) {
            return text;
        }

        /** Platforms rename the files that they are given. */
        @Override
        public boolean isNameCompatible(String name, Kind kind) {
            return !name.endsWith("-info");
        }
    }

    public static void main(String[] arguments) throws IOException {
        Compiler compiler = new Compiler();
        compiler.bare.setLocation(StandardLocation.CLASS_PATH, List.of());
        while (true) {
            List<Source> sources = new ArrayList<>();
            for (String text : Wire.texts()) sources.add(new Source(sources.size(), text));
            Wire.send(Wire.json(compiler.compile(sources)), true);
        }
    }

    /** Leaves out each file that has an error, until the rest have none. */
    private Map<String, Object> compile(List<Source> sources) throws IOException {
        List<Object> errors = new ArrayList<>();
        for (int round = 0; !sources.isEmpty(); round++) {
            DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
            JavacTask task = task(bare, said, sources);
            Iterable<? extends CompilationUnitTree> units = task.parse();
            if (firstErrors(said).isEmpty()) task.analyze();
            Map<Source, Diagnostic<?>> broken = firstErrors(said);
            if (broken.isEmpty()) return built(task, units, errors);
            for (Source source : broken.keySet()) {
                String renamed = NOW_RESERVED.matcher(source.text).replaceAll("$1\\$");
                Source modern = new Source(source.number, renamed);
                if (!renamed.equals(source.text) && !parses(source) && parses(modern)) {
                    sources.set(sources.indexOf(source), modern);
                    continue;
                }
                Diagnostic<?> error = broken.get(source);
                int place = Source.place(source.number, error.getLineNumber());
                errors.add(List.of(place, error.getMessage(Locale.ROOT), round));
                sources.remove(source);
            }
        }
        return Map.of("errors", errors);
    }

    private Map<String, Object> built(
            JavacTask task, Iterable<? extends CompilationUnitTree> units, List<Object> errors)
            throws IOException {
        Outline outline = new Outline(task, units);
        List<Source> rewritten = new ArrayList<>();
        for (CompilationUnitTree unit : units) rewritten.add(new Rewriter(outline, unit).source());
        Map<String, Object> report = outline.report();
        report.put("errors", errors);
        Map<String, String> classes = new TreeMap<>();
        JavaFileManager inMemory = new ForwardingJavaFileManager<JavaFileManager>(withHooks) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject source) {
                return new SimpleJavaFileObject(URI.create("class:///" + classes.size()), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return new ByteArrayOutputStream() {
                            @Override
                            public void close() {
                                classes.put(name, Base64.getEncoder().encodeToString(toByteArray()));
                            }
                        };
                    }
                };
            }
        };
        DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
        task(inMemory, said, rewritten).call();
        for (Diagnostic<?> error : firstErrors(said).values()) {
            report.putIfAbsent("failure", error.getMessage(Locale.ROOT));
        }
        report.put("classes", classes);
        return report;
    }

    private boolean parses(Source source) throws IOException {
        DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
        task(bare, said, List.of(source)).parse();
        return firstErrors(said).isEmpty();
    }

    private JavacTask task(
            JavaFileManager files, DiagnosticCollector<JavaFileObject> said, List<Source> sources) {
        return (JavacTask) javac.getTask(Writer.nullWriter(), files, said, OPTIONS, null, sources);
    }

    private static Map<Source, Diagnostic<?>> firstErrors(DiagnosticCollector<JavaFileObject> said) {
        Map<Source, Diagnostic<?>> errors = new LinkedHashMap<>();
        for (Diagnostic<? extends JavaFileObject> one : said.getDiagnostics()) {
            if (one.getKind() != Diagnostic.Kind.ERROR) continue;
            if (one.getSource() instanceof Source source) errors.putIfAbsent(source, one);
            else throw new IllegalStateException(one.getMessage(Locale.ROOT));
        }
        return errors;
    }
}
