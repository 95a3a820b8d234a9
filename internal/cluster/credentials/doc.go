// Package credentials turns kubeconfigs into the settings and tokens that a connection needs.
//
// A kubeconfig goes in, as bytes or as a file in a folder, and client-go's rest.Config comes out.
// Package kube connects with that. No error here quotes a kubeconfig or a plugin's output, since either may hold a secret.
//
//	file, err := credentials.NewFolder(dir).Find("paris")
//	...
//	config, err := file.Load()
//
// Start reading at kubeconfig.go, which parses a kubeconfig and picks its context. folder.go maps the
// names of clusters to files, and file.go notices when one changes. plugin.go caches and renews the
// credentials of an exec plugin, and program.go runs the plugin with a limit on its time and its output.
//
// This package trusts a kubeconfig to read files and run programs. Package registry
// checks a kubeconfig that a user has uploaded before it comes here.
package credentials
