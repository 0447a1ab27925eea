// CRLF, tabs, wide characters before the call, and no final newline.
File größe = new File('in.txt')
String label = '日本語 😀'

def a = '日本語 😀 ' + größe.text // want default-charset warning certain unsafe at text
	def b = "😀😀 ${label.bytes.length} é ${größe.text}" // want default-charset warning certain safe at bytes; default-charset warning certain unsafe at text
def c = größe.getText(/* keep me ) */) // want default-charset warning certain unsafe at getText
def d = größe.
	text // want default-charset warning certain unsafe at text
def e = größe.'text' // want default-charset warning certain unsafe at text
new File('wide.txt').write( // want unpinned-output warning certain safe at write
	label // keep me too
)
def f = '😀 größe.text'
def g = größe.getText('UTF-8')