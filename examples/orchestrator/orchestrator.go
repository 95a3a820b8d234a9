package main

import (
	"context"
	"fmt"
	"log"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/proto/installapp"
)

const greeting = `apiVersion: v1
kind: ConfigMap
metadata:
  name: greeting
data:
  text: %q
`

// greeter is a composite app of one app, with a manifest of its own for each cluster.
func greeter(clusters []string) *appcontext.Tree {
	app := appcontext.App{Name: "greeter"}
	for _, name := range clusters {
		app.Clusters = append(app.Clusters, appcontext.Cluster{
			Name: name,
			Resources: []appcontext.Resource{
				{Name: "greeting+ConfigMap", Manifest: fmt.Sprintf(greeting, "Hello, "+name)},
			},
		})
	}
	return &appcontext.Tree{
		Meta: appcontext.Meta{Project: "examples", CompositeApp: "greeter", Version: "v1"},
		Apps: []appcontext.App{app},
	}
}

type orchestrator struct {
	store  *appcontext.Store
	server installapp.InstallappClient
	out    *log.Logger
}

func (o orchestrator) install(ctx context.Context, tree *appcontext.Tree) error {
	id, err := o.store.Create(ctx, tree)
	if err != nil {
		return fmt.Errorf("write the tree: %w", err)
	}
	o.out.Printf("Wrote context %s", id)

	if _, err := o.server.InstallApp(ctx, &installapp.InstallAppRequest{AppContext: string(id)}); err != nil {
		return fmt.Errorf("install context %s: %w", id, err)
	}
	if err := o.follow(ctx, id, appcontext.Instantiated); err != nil {
		return err
	}
	o.out.Printf("Installed; to undo it, run again with -uninstall %s", id)
	return nil
}

func (o orchestrator) uninstall(ctx context.Context, id appcontext.ID) error {
	if _, err := o.server.UninstallApp(ctx, &installapp.UninstallAppRequest{AppContext: string(id)}); err != nil {
		return fmt.Errorf("uninstall context %s: %w", id, err)
	}
	if err := o.follow(ctx, id, appcontext.Terminated); err != nil {
		return err
	}
	if err := o.store.Delete(ctx, id); err != nil {
		return err
	}
	o.out.Printf("Uninstalled and deleted context %s", id)
	return nil
}

// follow prints each change of a resource until the run ends. The server sets
// the context's status before it answers a call, so a final state is never that
// of an earlier run.
func (o orchestrator) follow(ctx context.Context, id appcontext.ID, want appcontext.State) error {
	var status appcontext.Status
	for report, err := range o.store.Watch(ctx, id, appcontext.WatchOptions{}) {
		if err != nil {
			return fmt.Errorf("follow context %s: %w", id, err)
		}
		for _, e := range report.Entries {
			if e.Path.Level() == appcontext.LevelResource {
				o.out.Printf("  %s on %s: %s: %s", e.Path.App, e.Path.Cluster, e.Path.Resource, describe(e.Status))
			}
		}
		if status = report.Status; status.State.Final() {
			break
		}
	}
	if status.State != want {
		return fmt.Errorf("context %s: %s", id, describe(status))
	}
	return nil
}

func describe(status appcontext.Status) string {
	if status.Reason == "" {
		return string(status.State)
	}
	return fmt.Sprintf("%s (%s) %q", status.State, status.Reason, status.Message)
}
