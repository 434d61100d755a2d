package internal

import (
	"math"
	"os"
	"reflect"
	"strconv"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// An envParser returns the value that a variable's text stands for, or nil if it stands for none.
type envParser func(v string) interface{}

// GetEnvOrDefault returns the value of the first variable that has one, and otherwise def. A variable
// that is empty or does not parse has none. With a nil parser, the value is the variable's text.
func GetEnvOrDefault(def interface{}, parser envParser, vars ...string) interface{} {
	for _, name := range vars {
		switch text := os.Getenv(name); {
		case text == "":
		case parser == nil:
			return text
		default:
			if value := parser(text); value != nil {
				return value
			}
		}
	}
	return def
}

// ParseEnvBool returns a bool, or nil.
func ParseEnvBool(v string) interface{} {
	return parsed(strconv.ParseBool(v))
}

// ParseEnvInt returns an int, or nil.
func ParseEnvInt(v string) interface{} {
	n, err := strconv.ParseInt(v, 0, strconv.IntSize)
	return parsed(int(n), err)
}

// ParseEnvFloat returns a finite float64, or nil.
func ParseEnvFloat(v string) interface{} {
	n, err := strconv.ParseFloat(v, 64)
	if math.IsNaN(n) || math.IsInf(n, 0) {
		return nil
	}
	return parsed(n, err)
}

// ParseEnvStrings returns the []string that semicolons separate.
func ParseEnvStrings(v string) interface{} {
	return strings.Split(v, ";")
}

// ParseEnvStringArray returns the pulumi.StringArray that semicolons separate.
func ParseEnvStringArray(v string) interface{} {
	return pulumi.ToStringArray(strings.Split(v, ";"))
}

func parsed(value any, err error) any {
	if err != nil {
		return nil
	}
	return value
}

// IsZero reports whether v is nil or the zero value of its type.
func IsZero(v interface{}) bool {
	return v == nil || reflect.ValueOf(v).IsZero()
}

// Ptr returns a pointer to a copy of v.
func Ptr[T any](v T) *T {
	return &v
}
