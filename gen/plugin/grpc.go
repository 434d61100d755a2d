package plugin

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"strconv"
	"strings"

	"github.com/sdkforge/sdkforge/schema/input"
)

// No command of Pulumi's gives the schema for a [Value]. So Pulumi only starts the plugin, and we make two gRPC calls to it.
// They go over net/http, which keeps the libraries for gRPC and protobuf out of sdkforge.

// download installs the plugin from its server, for which "pulumi plugin run" has no option.
func (q Query) download(ctx context.Context) error {
	if isOff, _ := strconv.ParseBool(os.Getenv("PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION")); isOff || q.Server == "" {
		return nil
	}
	args := []string{"plugin", "install", "resource", q.Source, q.Version, "--server", q.Server}
	_, err := command{dir: q.Dir, args: args, read: func(_ context.Context, out io.Reader) ([]byte, error) {
		_, err := io.Copy(io.Discard, out)
		return nil, err
	}}.run(ctx)
	return err
}

// runPlugin returns the command that starts the plugin and asks it. stop is to be called after it has run.
func (q Query) runPlugin() (cmd command, stop func() error, err error) {
	// A plugin takes the address of an engine, where it sends its logs. This one accepts all, and does nothing.
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return command{}, nil, err
	}
	engine := &http.Server{Protocols: plainHTTP2(), Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		w.Header().Set("Content-Type", grpcType)
		_, _ = w.Write(frame(nil))
		w.Header().Set(http.TrailerPrefix+"Grpc-Status", "0")
	})}
	go func() { _ = engine.Serve(listener) }()
	args := []string{"plugin", "run", "--kind", "resource", q.plugin(), listener.Addr().String()}
	return command{dir: q.Dir, args: args, read: q.Value.readSchema}, engine.Close, nil
}

// readSchema asks the plugin, whose first line of output is its port.
func (v *Value) readSchema(ctx context.Context, out io.Reader) ([]byte, error) {
	line, _ := bufio.NewReader(out).ReadSlice('\n')
	port, err := strconv.ParseUint(strings.TrimSpace(string(line)), 10, 16)
	if err != nil {
		return nil, fmt.Errorf("printed no port, but %.60q", line)
	}
	go func() { _, _ = io.Copy(io.Discard, out) }()
	client := &http.Client{Transport: &http.Transport{Protocols: plainHTTP2()}}
	defer client.CloseIdleConnections()
	service := fmt.Sprintf("http://127.0.0.1:%d/pulumirpc.ResourceProvider/", port)

	// The numbers are those of the fields in Pulumi's provider.proto.
	value := field(1, v.Name) + field(2, v.Version) + field(3, string(v.Bytes))
	if _, err := call(ctx, client, service+"Parameterize", field(2, value)); err != nil {
		return nil, fmt.Errorf("did not take the parameter of %s: %w", v.Name, err)
	}
	reply, err := call(ctx, client, service+"GetSchema", field(2, v.Name)+field(3, v.Version))
	if err != nil {
		return nil, fmt.Errorf("gave no schema of %s: %w", v.Name, err)
	}
	rest, hasSchema := bytes.CutPrefix(reply, tag(1))
	size, n := binary.Uvarint(rest)
	if !hasSchema || n <= 0 || size > uint64(len(rest)-n) {
		return nil, errors.New("gave an empty schema of " + v.Name)
	}
	return append(bytes.TrimSpace(rest[n:][:size]), '\n'), nil
}

const grpcType = "application/grpc"

func plainHTTP2() *http.Protocols {
	var protocols http.Protocols
	protocols.SetUnencryptedHTTP2(true)
	return &protocols
}

// tag opens a field of a protobuf message that has a length: a string, bytes or another message.
func tag(number byte) []byte { return []byte{number<<3 | 2} }

func field(number byte, value string) string {
	return string(binary.AppendUvarint(tag(number), uint64(len(value)))) + value
}

// frame puts before a message the byte that says it is not compressed, and its length.
func frame(message []byte) []byte {
	return append(binary.BigEndian.AppendUint32([]byte{0}, uint32(len(message))), message...)
}

func call(ctx context.Context, client *http.Client, method, message string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, method, bytes.NewReader(frame([]byte(message))))
	if err != nil {
		return nil, err
	}
	request.Header = http.Header{"Content-Type": {grpcType}, "Te": {"trailers"}}
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	reply, err := input.Schema.Read("its reply", response.Body, 0)
	// A call that fails at once has its status among the headers.
	get := func(name string) string { return cmp.Or(response.Trailer.Get(name), response.Header.Get(name)) }
	switch prefix := len(frame(nil)); {
	case err != nil:
		return nil, err
	case get("Grpc-Status") == "0" && len(reply) >= prefix:
		return reply[prefix:], nil
	}
	reason, _ := url.PathUnescape(get("Grpc-Message"))
	return nil, errors.New(cmp.Or(reason, "it gave no reason"))
}
