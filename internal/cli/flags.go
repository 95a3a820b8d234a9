package cli

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/mcsync/mcsync/internal/store/etcd"
)

// These types check a value as it is set, so that the error names the flag or
// the variable that it came from.

// choice is one of a few words, in any case.
type choice[T ~string] struct {
	value *T
	words []T
}

func addChoice[T ~string](cmd *cobra.Command, value *T, name, shorthand, usage string, words ...T) {
	cmd.Flags().VarP(choice[T]{value, words}, name, shorthand, usage)
	completeFlag(cmd, name, oneOf(words))
}

func (c choice[T]) String() string { return string(*c.value) }

func (c choice[T]) Type() string { return strings.Join(toStrings(c.words), "|") }

func (c choice[T]) Set(text string) error {
	word, err := pick(text, c.words)
	if err == nil {
		*c.value = word
	}
	return err
}

// choices is a flag that may be repeated, or given a list with commas.
type choices[T ~string] struct {
	values *[]T
	words  []T
	plural string
}

func addChoices[T ~string](cmd *cobra.Command, values *[]T, name, plural, usage string, words ...T) {
	cmd.Flags().Var(choices[T]{values, words, plural}, name, usage)
	completeFlag(cmd, name, afterCommas(oneOf(words)))
}

func (c choices[T]) String() string { return strings.Join(toStrings(*c.values), ",") }

func (c choices[T]) Type() string { return c.plural }

func (c choices[T]) Set(text string) error {
	for part := range strings.SplitSeq(text, ",") {
		word, err := pick(strings.TrimSpace(part), c.words)
		if err != nil {
			return err
		}
		*c.values = append(*c.values, word)
	}
	return nil
}

func pick[T ~string](text string, words []T) (T, error) {
	for _, word := range words {
		if strings.EqualFold(text, string(word)) {
			return word, nil
		}
	}
	return "", fmt.Errorf("choose from %s", strings.Join(toStrings(words), ", "))
}

func oneOf[T ~string](words []T) cobra.CompletionFunc {
	return cobra.FixedCompletions(toStrings(words), cobra.ShellCompDirectiveNoFileComp)
}

func toStrings[T ~string](words []T) []string {
	texts := make([]string, len(words))
	for i, word := range words {
		texts[i] = string(word)
	}
	return texts
}

// address is host:port.
type address string

func (a *address) String() string { return string(*a) }

func (*address) Type() string { return "host:port" }

func (a *address) Set(text string) error {
	_, port, badAddress := net.SplitHostPort(text)
	if _, badPort := strconv.ParseUint(port, 10, 16); badAddress != nil || badPort != nil {
		return errors.New("give a host and a port, such as " + defaultAddress)
	}
	*a = address(text)
	return nil
}

// duration is never negative.
type duration time.Duration

func (d *duration) String() string {
	if *d == 0 {
		return "0" // Help leaves out a default that is spelt so.
	}
	return time.Duration(*d).String()
}

func (*duration) Type() string { return "duration" }

func (d *duration) Set(text string) error {
	value, err := time.ParseDuration(text)
	if err != nil || value < 0 {
		return errors.New("give a length of time, such as 90s or 5m")
	}
	*d = duration(value)
	return nil
}

// etcdQuota is a number of bytes, with a unit as Kubernetes or as people write it.
type etcdQuota int64

func (q *etcdQuota) String() string {
	if *q == 0 {
		return ""
	}
	return humanize.IBytes(uint64(*q))
}

func (*etcdQuota) Type() string { return "size" }

func (q *etcdQuota) Set(text string) error {
	bytes, err := humanize.ParseBytes(text)
	if err != nil || bytes < etcd.MinQuota || bytes > uint64(etcd.MaxQuota) {
		return errors.New("give a size from 1Mi to 8Gi, such as 512Mi")
	}
	*q = etcdQuota(bytes)
	return nil
}

// count is at least one.
type count int

func (c *count) String() string { return strconv.Itoa(int(*c)) }

func (*count) Type() string { return "count" }

func (c *count) Set(text string) error {
	value, err := strconv.ParseUint(text, 10, 16)
	if err != nil || value == 0 {
		return errors.New("give a whole number from 1 to 65535")
	}
	*c = count(value)
	return nil
}

// countOrNone may be zero.
type countOrNone int

func (c *countOrNone) String() string { return strconv.Itoa(int(*c)) }

func (*countOrNone) Type() string { return "count" }

func (c *countOrNone) Set(text string) error {
	value, err := strconv.ParseUint(text, 10, 16)
	if err != nil {
		return errors.New("give a whole number from 0 to 65535")
	}
	*c = countOrNone(value)
	return nil
}

func isCount(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// clusterNames is given as names with commas between, or as how many of c1, c2 and so on.
type clusterNames []string

func numberedClusters(n count) clusterNames {
	names := make(clusterNames, n)
	for i := range names {
		names[i] = "c" + strconv.Itoa(i+1)
	}
	return names
}

func (c *clusterNames) String() string { return strings.Join(*c, ",") }

func (*clusterNames) Type() string { return "count|names" }

func (c *clusterNames) Set(text string) error {
	if !isCount(strings.TrimPrefix(text, "-")) {
		*c = strings.Split(text, ",")
		return nil
	}
	var n count
	if err := n.Set(text); err != nil {
		return err
	}
	*c = numberedClusters(n)
	return nil
}

// revision is a revision's number, which is nil until it is given.
type revision struct {
	number *int64
	least  int64
}

func addIfRevision(cmd *cobra.Command, r *revision) {
	cmd.Flags().Var(r, "if-revision", "refuse unless this is the current revision; 0 is a name not in use")
}

func (r *revision) String() string {
	if r.number == nil {
		return ""
	}
	return strconv.FormatInt(*r.number, 10)
}

func (r *revision) orZero() int64 {
	if r.number == nil {
		return 0
	}
	return *r.number
}

func (*revision) Type() string { return "number" }

func (r *revision) Set(text string) error {
	value, err := strconv.ParseInt(text, 10, 64)
	if err != nil || value < r.least {
		return errors.New("give a revision's number, as `mcsync history` shows them")
	}
	r.number = &value
	return nil
}

// credit is who makes a revision, and why.
type credit struct{ author, message string }

// addCredit takes the author from the system's name for the user.
func addCredit(cmd *cobra.Command, p Process) *credit {
	c := &credit{author: cmp.Or(p.Getenv("USER"), p.Getenv("USERNAME"))}
	cmd.Flags().StringVarP(&c.message, "message", "m", "", "one line of `text` that says why, for the history")
	return c
}

// endpoints are URLs by name. The flag may be repeated, or given a list with spaces between.
type endpoints struct{ urls *map[string]string }

func addPrometheus(flags *pflag.FlagSet, urls *map[string]string) {
	flags.Var(endpoints{urls}, "prometheus", "a Prometheus that stages' checks may query by that name; may be repeated")
}

// String leaves the URLs out, since they may hold passwords.
func (e endpoints) String() string { return strings.Join(slices.Sorted(maps.Keys(*e.urls)), " ") }

func (endpoints) Type() string { return "name=URL" }

func (e endpoints) Set(text string) error {
	if *e.urls == nil {
		*e.urls = map[string]string{}
	}
	for pair := range strings.FieldsSeq(text) {
		name, address, _ := strings.Cut(pair, "=")
		(*e.urls)[name] = address
	}
	return nil
}
