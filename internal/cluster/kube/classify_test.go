package kube

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"testing"
	"time"
)

func summary(f *apiFault) string {
	s := string(f.Reason)
	if f.Transient {
		s += " transient"
	}
	if f.RetryFor > 0 {
		s += " for a while"
	}
	if f.Unsure {
		s += " unsure"
	}
	return s + map[sign]string{raced: " raced", noObject: " noObject", noPath: " noPath", noAtomicCreate: " noAtomicCreate"}[f.sign]
}

func TestClassifyResponse(t *testing.T) {
	status := func(message, details string) string {
		return fmt.Sprintf(`{"kind":"Status","message":%q,"details":{%s}}`, message, details)
	}
	cause := func(field, message string) string {
		return status("it is invalid", fmt.Sprintf(`"causes":[{"field":%q,"message":%q}]`, field, message))
	}
	for _, tt := range []struct {
		code       int
		body, want string
	}{
		{302, "", "Invalid"},
		{401, status("Unauthorized", ""), "Unauthorized transient for a while"},
		{403, status(`pods "a" is forbidden: not yet ready to handle request`, ""), "Unauthorized transient for a while"},
		{403, status("exceeded quota", ""), "Denied"},
		{403, status("unable to create new content in namespace a because it is being terminated", ""), "Terminating transient"},
		{403, status("error looking up service account a/default", ""), "Denied transient for a while"},
		{405, status("create not allowed while custom resource definition is terminating", ""), "Terminating transient"},
		{404, status(`namespaces "a" not found`, `"name":"a"`), "UnknownNamespace noObject"},
		{404, "404 page not found", "UnknownKind transient for a while noPath"},
		{404, `{"kind":"Proxy","details":{"name":"a"}}`, "UnknownKind transient for a while noPath"},
		{409, status("the object has been modified", ""), "Conflict transient raced"},
		{413, status("Request entity too large", ""), "Invalid"},
		{422, cause("spec.replicas", "must be at least 0"), "Invalid"},
		{422, cause("spec.selector", "field is immutable"), "Immutable"},
		{422, cause("metadata.uid", "field is immutable"), "Conflict transient raced"},
		{422, status(`ValidatingAdmissionPolicy 'a' with binding 'b' denied request: it is immutable`, `"causes":[{"message":"it is immutable"}]`), "Denied"},
		{429, "Too many requests", "Throttled transient"},
		{409, status(`admission webhook "a" denied the request`, ""), "Denied"},
		{500, status(`admission webhook "a" denied the request: failed calling webhook`, ""), "Denied"},
		{500, status(`Internal error occurred: failed calling webhook "a"`, ""), "WebhookUnavailable transient"},
		{500, status("failed to convert new object (a) to proper version: conversion webhook for a failed", ""), "WebhookUnavailable transient"},
		{500, status("failed to convert new object (a) to proper version: illegal base64 data", ""), "Invalid"},
		{500, status("failed to create typed patch object (a): .dta: field not declared in schema", ""), "Invalid"},
		{500, status("etcdserver: request is too large", ""), "Invalid"},
		{500, status("rpc error: code = ResourceExhausted desc = trying to send message larger than max", ""), "Invalid"},
		{500, status("resourceVersion should not be set on objects to be created", ""), "ServerError noAtomicCreate"},
		{500, status("etcdserver: leader changed", ""), "ServerError transient unsure"},
		{502, "<html>", "ServerError transient unsure"},
		{504, status("Timeout", ""), "Timeout transient unsure"},
	} {
		if f := classifyResponse(tt.code, nil, []byte(tt.body)); summary(f) != tt.want || f.Message == "" {
			t.Errorf("%d %s: got %s %q, want %s", tt.code, tt.body, summary(f), f.Message, tt.want)
		}
	}
}

func TestRetryAfterIsBounded(t *testing.T) {
	for header, want := range map[string]time.Duration{
		"": 0, "soon": 0, "-1": 0, "3": 3 * time.Second, "86400": maxRetryAfter, "10000000000": maxRetryAfter,
	} {
		if got := classifyResponse(http.StatusTooManyRequests, http.Header{"Retry-After": {header}}, nil).RetryAfter; got != want {
			t.Errorf("%q: got %v, want %v", header, got, want)
		}
	}
}

func TestClassifyTransport(t *testing.T) {
	broken := errors.New("broken")
	for _, tt := range []struct {
		err       error
		connected bool
		want      string
	}{
		{broken, false, "Unreachable transient"},
		{broken, true, "Unreachable transient unsure"},
		{context.DeadlineExceeded, false, "Unreachable transient"},
		{context.DeadlineExceeded, true, "Timeout transient unsure"},
	} {
		if got := summary(classifyTransport(&url.Error{Op: "Patch", Err: tt.err}, tt.connected)); got != tt.want {
			t.Errorf("%+v: got %s", tt, got)
		}
	}
}
