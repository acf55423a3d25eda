# From the repository's root: docker build -f infra/Dockerfile -t bpms .
FROM node:22-bookworm AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp && npm install --prefix /app --omit=dev /tmp/bpms-*.tgz

FROM node:22-bookworm-slim
# The knowledge index clones repositories.
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates git \
  && rm -rf /var/lib/apt/lists/* \
  && install --directory --owner node --group node /data
COPY --from=build /app /app
ENV NODE_ENV=production PATH=/app/node_modules/.bin:$PATH BPMS_HOST=0.0.0.0 BPMS_PORT=8080 BPMS_DATA_DIR=/data
USER 1000:1000
WORKDIR /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.BPMS_PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["bpms"]
CMD ["start"]
