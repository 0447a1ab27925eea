import java.io.*;
import javax.sound.midi.MetaMessage;

/** Bytes and text whose other end is not where the call is. */
public class OutOfSight {
    static class Page {
        private byte[] body;

        public void setBody(byte[] body) {
            this.body = body;
        }

        public String text() {
            return new String(body); // want default-charset warning certain unsafe at new String
        }
    }

    static String handedIn(byte[] body) {
        return new String(body); // want default-charset warning certain safe at new String
    }

    static String filledByALibrary(MetaMessage message) {
        byte[] data = message.getData();
        return new String(data); // want default-charset warning certain unsafe at new String
    }

    static class Echo extends PrintStream {
        Echo() throws IOException {
            super(new ByteArrayOutputStream(), true, "UTF-16");
        }

        String written() {
            return new String(((ByteArrayOutputStream) this.out).toByteArray()); // want default-charset warning certain unsafe at new String
        }
    }

    public static Reader forOtherFiles(InputStream in) {
        return new InputStreamReader(in); // want default-charset warning certain unsafe at new InputStreamReader
    }

    private static Reader forThisFile(InputStream in) {
        return new InputStreamReader(in); // want default-charset warning certain safe at new InputStreamReader
    }

    static class Relay extends OutputStream {
        private final OutputStream next;

        Relay(OutputStream next) {
            this.next = next;
        }

        @Override
        public void write(int b) throws IOException {
            next.write(b);
        }

        public void print(String text) throws IOException {
            next.write(text.getBytes()); // want default-charset warning certain unsafe at getBytes
        }
    }
}
