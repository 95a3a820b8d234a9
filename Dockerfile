# docker build --build-arg VERSION=v1.0.0 --tag mcsync:v1.0.0 .

# Go cross-compiles, so an image for another platform needs no emulation.
FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
ARG TARGETOS TARGETARCH
# Sources decrypt with this program. For another platform, "go install" puts it into a folder below bin.
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH go install -trimpath -ldflags "-s -w" github.com/getsops/sops/v3/cmd/sops@v3.13.1 && \
    mkdir /out && find /go/bin -type f -name sops -exec cp {} /out/ \;
COPY . .
ARG VERSION=dev
RUN --mount=type=cache,target=/root/.cache/go-build \
    CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH go build -trimpath \
    -ldflags "-s -w -X github.com/mcsync/mcsync/internal/cli.version=$VERSION" -o /out/mcsync ./cmd/mcsync && \
    mkdir /out/data

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /src/LICENSE /
COPY --from=build /out/mcsync /out/sops /usr/local/bin/
COPY --from=build --chown=65532:65532 /out/data /var/lib/mcsync
COPY --from=build --chown=65532:65532 /out/data /tmp
ENV PATH=/usr/local/bin MCSYNC_DATA_DIR=/var/lib/mcsync
# A number, so that Kubernetes can tell that it is not root.
USER 65532:65532
EXPOSE 9031 9032
ENTRYPOINT ["mcsync"]
