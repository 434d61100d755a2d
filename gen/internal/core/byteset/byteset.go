// Package byteset finds the bytes of a text that need care, such as those that a language has to escape.
// Every description is searched for them many times, and nearly always has none.
package byteset

// A Set holds 1 for each byte that is in it.
type Set [256]uint8

// Of returns the set of the bytes that a test holds for.
func Of(test func(c byte) bool) *Set {
	var s Set
	for c := range s {
		if test(byte(c)) {
			s[c] = 1
		}
	}
	return &s
}

// NotLiteral holds the bytes that some language does not take as they are between double quotes:
// the quote, the backslash, and all but printable ASCII.
var NotLiteral = Of(func(c byte) bool { return c < ' ' || c > '~' || c == '"' || c == '\\' })

// NotInWord holds all but the ASCII letters, the digits and the underscore, which are in the identifiers of every language.
var NotInWord = Of(func(c byte) bool { return (c|0x20 < 'a' || c|0x20 > 'z') && (c < '0' || c > '9') && c != '_' })

// Next returns the index of the first byte from i on that is in the set, or len(text).
func (s *Set) Next(text string, i int) int {
	for ; i+8 <= len(text); i += 8 {
		// Eight bytes share one branch.
		if t := text[i : i+8]; s[t[0]]|s[t[1]]|s[t[2]]|s[t[3]]|s[t[4]]|s[t[5]]|s[t[6]]|s[t[7]] != 0 {
			break
		}
	}
	for i < len(text) && s[text[i]] == 0 {
		i++
	}
	return i
}

// In reports whether text has a byte of the set.
func (s *Set) In(text string) bool { return s.Next(text, 0) < len(text) }
