// Both operands matter. file.append(raw, 'UTF-8') would write the text "[1, 2, 3]".
File file = new File('log.txt')
byte[] raw = [1, 2, 3]
String text = 'caf\u00e9'
def sink = new ByteArrayOutputStream()
def files = []

file << raw
file.append(raw)
file << text.getBytes('UTF-8')
file << new ByteArrayInputStream(raw)
sink << raw
files << file << text
new StringBuilder() << text
new StringWriter() << text
def shifted = 1 << 4

sink << text // want unpinned-output warning certain safe at <<
file << text.toUpperCase() // want unpinned-output warning certain safe at <<
file.withOutputStream { out ->
    out << raw
    out << text // want unpinned-output warning certain safe at <<
}
