// CRLF, tabs, wide characters before the call, and no final newline.
File größe = new File('in.txt')
String label = '日本語 😀'

def a = '日本語 😀 ' + größe.text
	def b = "😀😀 ${label.getBytes('UTF-8').length} é ${größe.text}"
def c = größe.getText(/* keep me ) */)
def d = größe.
	text
def e = größe.'text'
new File('wide.txt').write(
	label, 'UTF-8' // keep me too
)
def f = '😀 größe.text'
def g = größe.getText('UTF-8')