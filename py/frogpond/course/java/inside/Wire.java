package frogpond;

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Requests come as fields, each after its length. Messages leave as lines of JSON. */
final class Wire {
    private static final DataInputStream IN = new DataInputStream(System.in);
    private static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);
    private static final File UNWANTED = new File("unwanted");

    private Wire() {}

    /** Whether the rest of the answer to the present request is no longer wanted. */
    static boolean isUnwanted() {
        return UNWANTED.exists();
    }

    static String text() throws IOException {
        return new String(IN.readNBytes(IN.readInt()), StandardCharsets.UTF_8);
    }

    static int number() throws IOException {
        return Integer.parseInt(text());
    }

    static List<String> texts() throws IOException {
        List<String> texts = new ArrayList<>();
        for (int left = number(); left > 0; left--) texts.add(text());
        return texts;
    }

    /** A line begins with "." if it is the last that answers a request, and else with "+". */
    static void send(String json, boolean isLast) {
        try {
            OUT.write(((isLast ? "." : "+") + json + "\n").getBytes(StandardCharsets.US_ASCII));
        } catch (IOException nobodyListens) {
            Runtime.getRuntime().halt(1);
        }
    }

    static String list(Object... items) {
        return json(items);
    }

    static String json(Object value) {
        return write(value, new StringBuilder()).toString();
    }

    private static StringBuilder write(Object value, StringBuilder out) {
        if (value instanceof Object[] items) return write(Arrays.asList(items), out);
        String comma = "";
        if (value instanceof Collection<?> items) {
            out.append('[');
            for (Object item : items) {
                write(item, out.append(comma));
                comma = ",";
            }
            return out.append(']');
        }
        if (value instanceof Map<?, ?> pairs) {
            out.append('{');
            for (Map.Entry<?, ?> pair : pairs.entrySet()) {
                write(pair.getValue(), write(pair.getKey(), out.append(comma)).append(':'));
                comma = ",";
            }
            return out.append('}');
        }
        if (value == null || value instanceof Number || value instanceof Boolean) {
            return out.append(value);
        }
        out.append('"');
        for (char sign : value.toString().toCharArray()) {
            if (sign >= ' ' && sign <= '~' && sign != '"' && sign != '\\') out.append(sign);
            else out.append("\\u").append(HexFormat.of().toHexDigits(sign));
        }
        return out.append('"');
    }
}
