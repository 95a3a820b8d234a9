// Package state has what has happened to a lineage, as plain values. Package spec has what is wanted, and package store keeps both in etcd.
//
//   - [Lineage] is an application with its current revision and its last [Request].
//   - [Target] is how far that request has got with one app on one cluster.
//   - [LastApplied] is the rendering that a cluster has, and outlives requests. An [Execution] is one run of a plan there.
//   - [RolloutStatus] is how far an app has got through its clusters, and [Steering] is what people have asked of that.
//
// These types are stored as JSON, so a field's name, or its tag, is part of the stored format.
package state
