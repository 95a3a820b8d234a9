// Package ownership decides who owns an object and its fields, and whether mcsync may change or delete it.
//
// It is pure: a request and the live object go in, and a decision comes out. Package kube makes the
// requests. Where a decision depends on something that only the cluster knows, the caller passes that in.
//
//	rules, err := ownership.NewDelete(req, live)
//	...
//	action, result := rules.Decide(takesClaims) // Leave, Disown or Remove
//
// # Objects
//
// Who owns an object is written in its annotations (marks.go). An object is in one of these states:
//
//	State     An apply                                      A delete
//	absent    creates it                                    has nothing to do
//	nobody's  adopts it, or takes it over if asked to       leaves it
//	created   updates it                                    removes it
//	adopted   updates it, but takes no other's field        removes only our marks
//	shared    is refused unless the manifests are equal     removes only our name
//	another's shares it, if the manifests are equal         leaves it
//
// Start reading at objectionTo, in objection.go. It is the table that every delete and every replacement goes
// through, and it also protects data and objects that are marked to keep (directives.go, claims.go). [Delete],
// in delete.go, turns its answer into an action. [Apply] and [Update] decide an apply, and [Update.Recreate]
// what follows when a field is immutable. [Automatic] says which objects do not keep a Namespace from being deleted.
//
// # Fields
//
// Who owns a field is written in the object's managedFields. The comment at the top of fields.go gives the rule,
// and names the file for each part of it. receipt.go records the fields that an apply has set, and [Drifted]
// compares a live object with that record.
//
// [Screen] and [Overwrites] apply the same rules for callers that have only a copy of the
// object: an offline diff, and a server whose agent is too old to apply them itself.
package ownership
