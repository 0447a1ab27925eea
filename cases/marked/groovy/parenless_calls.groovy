// Command syntax: there is no closing parenthesis to put the charset before.
File file = new File('out.txt')
String text = 'caf\u00e9'
def keep = { it }

file.write text // want charset-mismatch warning certain unsafe at write
file.append "more ${text}" // want charset-mismatch warning certain unsafe at append
file.write text.isEmpty() ? 'none' : text // want charset-mismatch warning certain unsafe at write
file.write text + // want charset-mismatch warning certain unsafe at write
    ' continued'
file.write text; keep text // want charset-mismatch warning certain unsafe at write
keep file.text // want default-charset warning certain unsafe at text
file
    .withWriter { out -> // want charset-mismatch warning certain unsafe at withWriter
        out.write text
    }
Closure each = { line -> line }
file.eachLine each // want default-charset warning certain unsafe at eachLine
def pointer = file.&getText

file.write text, 'UTF-8'
file.append text,
    'UTF-8'
file.eachLine 'UTF-8', each
