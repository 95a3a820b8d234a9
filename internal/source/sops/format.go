package sops

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/mcsync/mcsync/internal/model/manifest"
)

// format is one of sops's input types.
type format string

const (
	formatYAML   format = "yaml"
	formatJSON   format = "json"
	formatDotenv format = "dotenv"
	formatINI    format = "ini"
	formatBinary format = "binary"
)

var (
	yamlSection   = regexp.MustCompile(`(?m)^sops:`)
	dotenvSection = regexp.MustCompile(`(?m)^sops_mac=`)
	iniSection    = regexp.MustCompile(`(?m)^\[sops\]`)
	// forOperator marks the objects of sops-secrets-operator, which are meant to reach their cluster encrypted.
	forOperator = regexp.MustCompile(`(?m)^kind: ` + manifest.SopsSecretKind + `$`)
)

// IsEncrypted reports whether [Decrypter.Decrypt] would run sops for a file.
func IsEncrypted(name string, content []byte) bool {
	_, f := inspect(name, content)
	return f != ""
}

// inspect returns a file as sops wrote it, and its format. That is empty unless it is encrypted.
// Names say little, as secret.enc and .env.prod show, so it goes by the section that sops adds.
func inspect(name string, content []byte) ([]byte, format) {
	text, err := manifest.DecodeText(content)
	if err != nil || !bytes.Contains(text, []byte(manifest.CiphertextPrefix)) {
		return nil, ""
	}
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	var members map[string]json.RawMessage
	switch isJSON := json.Unmarshal(text, &members) == nil; {
	case forOperator.Match(text), isJSON && members["sops"] == nil:
	case isJSON && len(members) == 2 && bytes.HasPrefix(members["data"], []byte(`"`)) && path.Ext(name) != ".json":
		return text, formatBinary
	case isJSON:
		return text, formatJSON
	case yamlSection.Match(text):
		return text, formatYAML
	case dotenvSection.Match(text):
		return text, formatDotenv
	case iniSection.Match(text):
		return text, formatINI
	}
	return nil, ""
}

// section is the part of a file's metadata that a server lets sops see.
type section struct {
	Age       []ageKey `json:"age,omitempty" yaml:"age,omitempty"`
	KeyGroups []struct {
		Age []ageKey `json:"age" yaml:"age"`
	} `json:"key_groups,omitempty" yaml:"key_groups,omitempty"`
	Threshold               int    `json:"shamir_threshold,omitempty" yaml:"shamir_threshold,omitempty"`
	LastModified            string `json:"lastmodified" yaml:"lastmodified"`
	MAC                     string `json:"mac" yaml:"mac"`
	MACOnlyEncrypted        bool   `json:"mac_only_encrypted,omitempty" yaml:"mac_only_encrypted,omitempty"`
	UnencryptedSuffix       string `json:"unencrypted_suffix,omitempty" yaml:"unencrypted_suffix,omitempty"`
	EncryptedSuffix         string `json:"encrypted_suffix,omitempty" yaml:"encrypted_suffix,omitempty"`
	UnencryptedRegex        string `json:"unencrypted_regex,omitempty" yaml:"unencrypted_regex,omitempty"`
	EncryptedRegex          string `json:"encrypted_regex,omitempty" yaml:"encrypted_regex,omitempty"`
	UnencryptedCommentRegex string `json:"unencrypted_comment_regex,omitempty" yaml:"unencrypted_comment_regex,omitempty"`
	EncryptedCommentRegex   string `json:"encrypted_comment_regex,omitempty" yaml:"encrypted_comment_regex,omitempty"`
	Version                 string `json:"version" yaml:"version"`
}

type ageKey struct {
	Recipient string `json:"recipient" yaml:"recipient"`
	Enc       string `json:"enc" yaml:"enc"`
}

// flatEntry is such a part in the formats that have no nesting.
var flatEntry = regexp.MustCompile(`(?m)^(sops_)?((key_groups__list_\d+__map_)?age__list_\d+__map_(enc|recipient)|` +
	`shamir_threshold|lastmodified|mac|mac_only_encrypted|(un)?encrypted_(suffix|regex|comment_regex)|version) *= *("""[A-Za-z0-9+/= \n-]*"""|[^"\n]*)\n`)

// onlyAge takes every other kind of key out of a file's metadata, which the MAC does not cover. A file names its own
// key services, so sops would otherwise call any Vault that a commit names, and any KMS with the server's own identity.
func onlyAge(text []byte, f format) ([]byte, error) {
	switch f {
	case formatYAML:
		return onlyAgeInYAML(text)
	case formatJSON, formatBinary:
		return onlyAgeInJSON(text)
	case formatINI:
		// No part of the header may stay before ours, however sops's parser might read the text around it.
		start := bytes.Index(text, []byte("[sops]"))
		return slices.Concat(text[:start], []byte("\n[sops]\n"), bytes.Join(flatEntry.FindAll(append(text[start:], '\n'), -1), nil)), nil
	}
	var kept []byte
	for line := range bytes.Lines(append(text, '\n')) {
		if !bytes.HasPrefix(bytes.ToLower(bytes.TrimSpace(line)), []byte("sops_")) || flatEntry.Match(line) {
			kept = append(kept, line...)
		}
	}
	return kept, nil
}

func onlyAgeInYAML(text []byte) ([]byte, error) {
	documents, err := documentsOf(text)
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	for _, document := range documents {
		fields, found := document.Content[0].Content, false
		for i := 0; i+1 < len(fields); i += 2 {
			var key string
			if fields[i].Decode(&key) != nil || !strings.EqualFold(key, "sops") {
				continue
			}
			var kept section
			err = errors.Join(err, fields[i+1].Decode(&kept))
			fields[i+1], found = &yaml.Node{}, found || key == "sops"
			err = errors.Join(err, fields[i+1].Encode(kept))
		}
		if !found && len(fields) > 0 {
			return nil, errors.New("a document has no sops section")
		}
		err = errors.Join(err, encoder.Encode(document))
	}
	err = errors.Join(err, encoder.Close())
	return out.Bytes(), err
}

// onlyAgeInJSON keeps the other members in their order, which the MAC covers.
func onlyAgeInJSON(text []byte) ([]byte, error) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	_, err := decoder.Token()
	var members []string
	for err == nil && decoder.More() {
		token, _ := decoder.Token() // The text is a valid object, so this is a key.
		key, _ := token.(string)
		var value json.RawMessage
		if err = decoder.Decode(&value); strings.EqualFold(key, "sops") {
			var kept section
			err = json.Unmarshal(value, &kept)
			value, _ = json.Marshal(kept)
		}
		quoted, _ := json.Marshal(key)
		members = append(members, string(quoted)+":"+string(value))
	}
	return []byte("{" + strings.Join(members, ",") + "}"), err
}

func documentsOf(text []byte) (documents []*yaml.Node, _ error) {
	for decoder := yaml.NewDecoder(bytes.NewReader(text)); ; {
		document := &yaml.Node{}
		if err := decoder.Decode(document); errors.Is(err, io.EOF) {
			return documents, nil
		} else if err != nil {
			return documents, err
		}
		documents = append(documents, document)
	}
}
