import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.*;

/** Gives a catalog entry something to read or write, and describes in ASCII what came of it. */
public class Kit {
    // Groovy guesses a file's charset from its first 4096 bytes, so the accents come after those.
    public final String text = String.join("", Collections.nCopies(5000, "a")) + "\u00e9\u20ac";
    public final byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    public final ByteArrayOutputStream sink = new ByteArrayOutputStream();
    public final StringWriter writer = new StringWriter();
    public final File file = File.createTempFile("kit", ".txt");
    private final StringBuilder seen = new StringBuilder();

    /** For code that cannot be handed one, such as a static initialiser. */
    public static Kit current;

    /** Runs generated programs. Each argument is a class's name, which starts with R if the program reads. */
    public static void main(String[] names) throws Exception {
        for (String name : names) {
            current = new Kit(name.startsWith("R"));
            try {
                Class.forName(name).getMethod("run").invoke(null);
            } catch (Throwable failure) {
                while (failure.getCause() != null) failure = failure.getCause();
                current.seen.append("THROWS " + failure.getClass().getSimpleName());
            }
            current.report(Integer.parseInt(name.substring(1)));
            current.file.delete();
        }
    }

    public Kit(boolean reading) throws IOException {
        file.deleteOnExit();
        Files.write(file.toPath(), reading ? bytes : "before".getBytes(StandardCharsets.UTF_8));
        sink.write(reading ? bytes : new byte[0]);
    }

    public boolean take(Object value) throws Exception {
        if (value instanceof Writer && value != writer || value instanceof PrintStream) {
            ((Appendable) value).append(text);
            ((Closeable) value).close();
        } else if (value instanceof Formatter) {
            ((Formatter) value).format("%s", text).close();
        } else if (value instanceof Reader) {
            seen.append(new BufferedReader((Reader) value).readLine());
        } else if (value instanceof InputStream) {
            for (int next; (next = ((InputStream) value).read()) >= 0; ) seen.append(next == 'a' ? "a" : next);
        } else if (value instanceof OutputStream && value != sink) {
            ((OutputStream) value).write(bytes);
            ((OutputStream) value).close();
        } else if (value instanceof Iterator) {
            seen.append(((Iterator<?>) value).next());
        } else if (value instanceof byte[]) {
            take(new ByteArrayInputStream((byte[]) value));
        } else if (value instanceof char[]) {
            seen.append((char[]) value);
        } else if (value instanceof Object[]) {
            seen.append(Arrays.toString((Object[]) value));
        } else if (value != null && value.getClass().getName().endsWith("LinesFileReader")) {
            seen.append(value.getClass().getMethod("readLine").invoke(value));
        } else if (value instanceof CharSequence || value instanceof List || (value != null && value.getClass().getName().matches(".*(Writable.*|\\$\\d+)"))) {
            // An identity hash has no fixed length, so it must go before anything follows it.
            seen.append(value.toString().replaceAll("@[0-9a-f]{1,8}$", "@ "));
        }
        return true;
    }

    public void quietly(Object value) {
        try {
            take(value);
        } catch (Exception failure) {
            throw new IllegalStateException(failure);
        }
    }

    public void report(int number) throws Exception {
        take(Files.readAllBytes(file.toPath()));
        take(sink.toByteArray());
        StringBuilder line = new StringBuilder();
        for (char each : (seen + "|" + writer).replaceAll("a{100,}", "a").replaceAll("@[0-9a-f]{1,8}", "@").toCharArray()) {
            line.append(each < ' ' || each > '~' ? "<" + (int) each + ">" : String.valueOf(each));
        }
        System.out.println(number + " " + line);
    }
}
