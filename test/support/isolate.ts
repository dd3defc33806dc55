// No test may reach a real provider, or the developer's own runs and settings.
for (const name of Object.keys(process.env)) {
  if (/(_API_KEY|_BASE_URL|_HOST|_ENDPOINT)$|^(SIGNOFF|OPENAI|OTEL|TEMPORAL)_/.test(name)) delete process.env[name];
}

// Reading these certificates takes most of a Node process's start, and the tests start thousands. Only installs need them.
if (process.env.NODE_EXTRA_CA_CERTS) {
  process.env.npm_config_cafile ??= process.env.NODE_EXTRA_CA_CERTS;
  delete process.env.NODE_EXTRA_CA_CERTS;
}
