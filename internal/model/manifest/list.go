package manifest

import (
	"fmt"
	"strings"

	"go.yaml.in/yaml/v3"
)

// isList reports whether content is a List, or a typed list such as RoleList.
// kubectl takes anything with items for one, and so drops a named object that
// has a stray items field; here that field reaches the API server, which names it.
func isList(content map[string]any) bool {
	if _, ok := content["items"]; !ok {
		return content["kind"] == "List"
	}
	kind := stringAt(content, "kind")
	return strings.HasSuffix(kind, "List") || kind != "" && stringAt(content, "metadata", "name") == ""
}

func (p *parser) list(at outline, content map[string]any) {
	kind := stringAt(content, "kind")
	items, ok := content["items"].([]any)
	if !ok && content["items"] != nil {
		p.fail(at.line, wrongType("items", "a list", content["items"]))
	}
	for i, value := range items {
		itemAt := at.item(i)
		item, ok := value.(map[string]any)
		// The API server leaves these out of a typed list's items.
		if ok && kind != "List" && stringAt(item, "kind") == "" && stringAt(item, "apiVersion") == "" {
			item["kind"], item["apiVersion"] = strings.TrimSuffix(kind, "List"), content["apiVersion"]
		}
		switch {
		case p.stopped:
			return
		case value == nil:
		case !ok:
			p.fail(itemAt.line, wrongType(fmt.Sprintf("items[%d]", i), "a Kubernetes object", value))
		case isList(item):
			p.list(itemAt, item)
		default:
			p.object(itemAt.line, item)
		}
	}
}

// An outline holds the lines of a list and of its items, which decoding loses.
type outline struct {
	line  int
	items []outline
}

func outlineOf(doc document) outline {
	var root yaml.Node
	if err := yaml.Unmarshal(doc.text, &root); err != nil || len(root.Content) == 0 {
		// Some JSON is no YAML. Its items get the line of the list.
		return outline{line: doc.firstLine()}
	}
	return outlineNode(root.Content[0], doc.line-1)
}

func outlineNode(node *yaml.Node, linesBefore int) outline {
	o := outline{line: linesBefore + node.Line}
	for i := 0; i+1 < len(node.Content); i += 2 {
		if node.Content[i].Value == "items" {
			for _, item := range node.Content[i+1].Content {
				o.items = append(o.items, outlineNode(item, linesBefore))
			}
		}
	}
	return o
}

func (o outline) item(i int) outline {
	if i < len(o.items) {
		return o.items[i]
	}
	return outline{line: o.line}
}
