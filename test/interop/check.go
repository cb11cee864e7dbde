// This program checks KnightQL's keys, checkpoints and proofs with only Go's sumdb packages. It
// reads a JSON list of cases, and writes a JSON list with "ok" or an error for each.
package main

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"golang.org/x/mod/sumdb/note"
	"golang.org/x/mod/sumdb/tlog"
)

// A testCase holds a receipt, or two checkpoints and a proof, or a checkpoint and the secret that
// must reproduce its signature.
type testCase struct {
	Key, Secret, Receipt, Older, Newer string
	Proof                              []tlog.Hash
}

func openCheckpoint(key, signed string) (*note.Note, tlog.Tree, error) {
	var tree tlog.Tree
	verifier, err := note.NewVerifier(key)
	if err != nil {
		return nil, tree, err
	}
	opened, err := note.Open([]byte(signed), note.VerifierList(verifier))
	if err != nil {
		return nil, tree, err
	}
	var root string
	if _, err = fmt.Sscanf(opened.Text, verifier.Name()+"\n%d\n%s\n", &tree.N, &root); err != nil {
		return nil, tree, err
	}
	tree.Hash, err = tlog.ParseHash(root)
	return opened, tree, err
}

func checkReceipt(c testCase) error {
	header, signed, _ := strings.Cut(c.Receipt, "\n\n")
	_, tree, err := openCheckpoint(c.Key, signed)
	if err != nil {
		return err
	}
	var encoded string
	var index int64
	if _, err = fmt.Sscanf(header, "c2sp.org/tlog-proof@v1\nextra %s\nindex %d", &encoded, &index); err != nil {
		return err
	}
	extra, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil {
		return err
	}
	var record struct{ Entry json.RawMessage }
	if err = json.Unmarshal(extra, &record); err != nil {
		return err
	}
	var proof tlog.RecordProof
	for _, line := range strings.Split(header, "\n")[3:] {
		hash, err := tlog.ParseHash(line)
		if err != nil {
			return err
		}
		proof = append(proof, hash)
	}
	leaf := sha256.Sum256(record.Entry)
	return tlog.CheckRecord(proof, tree.N, tree.Hash, index, tlog.RecordHash(leaf[:]))
}

func checkConsistency(c testCase) error {
	_, older, err := openCheckpoint(c.Key, c.Older)
	if err != nil {
		return err
	}
	_, newer, err := openCheckpoint(c.Key, c.Newer)
	if err != nil {
		return err
	}
	return tlog.CheckTree(c.Proof, newer.N, newer.Hash, older.N, older.Hash)
}

func checkSigning(c testCase) error {
	opened, _, err := openCheckpoint(c.Key, c.Newer)
	if err != nil {
		return err
	}
	signer, err := note.NewSigner(c.Secret)
	if err != nil {
		return err
	}
	signed, err := note.Sign(&note.Note{Text: opened.Text}, signer)
	if err == nil && string(signed) != c.Newer {
		err = fmt.Errorf("signed otherwise: %s", signed)
	}
	return err
}

func main() {
	var cases []testCase
	if err := json.NewDecoder(os.Stdin).Decode(&cases); err != nil {
		panic(err)
	}
	verdicts := make([]string, len(cases))
	for i, c := range cases {
		check := checkConsistency
		if c.Receipt != "" {
			check = checkReceipt
		} else if c.Secret != "" {
			check = checkSigning
		}
		verdicts[i] = "ok"
		if err := check(c); err != nil {
			verdicts[i] = err.Error()
		}
	}
	json.NewEncoder(os.Stdout).Encode(verdicts)
}
