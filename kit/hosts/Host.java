import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles a user's Java bot, with the files that it needs from its folder, and runs it: Host.java FILE */
public class Host {
    private static final PrintStream OUTPUT = new PrintStream(new FileOutputStream(FileDescriptor.out), true);

    public static void main(String[] args) throws Exception {
        Path source = Path.of(args[0]).toAbsolutePath();
        ClassLoader loader = compile(source);
        OUTPUT.println("{\"type\":\"ready\"}");
        try {
            String name = source.getFileName().toString().replaceFirst("\\.java$", "");
            var main = loader.loadClass(name).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException thrown) {
            Throwable error = thrown.getCause();
            error.printStackTrace();
            fail(error + Arrays.stream(error.getStackTrace())
                    .filter(frame -> frame.getModuleName() == null && frame.getFileName() != null)
                    .map(frame -> " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")")
                    .findFirst()
                    .orElse(""));
        } catch (ReflectiveOperationException error) {
            fail(error.toString());
        }
    }

    /** The classes are loaded at once, so that their folder can go even if this process is killed. */
    private static ClassLoader compile(Path source) throws Exception {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        Path classes = Files.createTempDirectory("marcel-bot-");
        URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()});
        try (var files = compiler.getStandardFileManager(found, null, StandardCharsets.UTF_8)) {
            var options = List.of("-d", classes.toString(), "-sourcepath", source.getParent().toString(), "-proc:none");
            compiler.getTask(null, files, found, options, null, List.of(withoutMark(source))).call();
            try (Stream<Path> made = Files.walk(classes)) {
                for (Path path : made.sorted(Comparator.reverseOrder()).toList()) {
                    String name = classes.relativize(path).toString().replace(File.separatorChar, '.');
                    if (name.endsWith(".class")) loader.loadClass(name.replaceFirst("\\.class$", ""));
                }
            }
        } finally {
            try (Stream<Path> made = Files.walk(classes)) {
                made.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
            }
        }
        for (var problem : found.getDiagnostics()) {
            if (problem.getKind() != Diagnostic.Kind.ERROR) continue;
            String file = problem.getSource() == null ? "" : new File(problem.getSource().getName()).getName();
            fail(problem.getMessage(Locale.ENGLISH) + " (" + file + ":" + problem.getLineNumber() + ")");
        }
        return loader;
    }

    /** Editors on Windows may begin a file with a byte order mark, which the compiler refuses. */
    private static JavaFileObject withoutMark(Path source) throws Exception {
        String text = new String(Files.readAllBytes(source), StandardCharsets.UTF_8).replaceFirst("^\\x{FEFF}", "");
        return new SimpleJavaFileObject(source.toUri(), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }
        };
    }

    private static void fail(String detail) {
        String escaped = detail.chars().mapToObj("\\u%04x"::formatted).collect(Collectors.joining());
        OUTPUT.println("{\"type\":\"fault\",\"kind\":\"threw\",\"detail\":\"" + escaped + "\"}");
        System.exit(1);
    }
}
