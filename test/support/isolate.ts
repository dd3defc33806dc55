// No test may reach a real provider, or the developer's own runs and settings.
for (const name of Object.keys(process.env)) {
  if (/(_API_KEY|_BASE_URL|_HOST|_ENDPOINT)$|^(SIGNOFF|OPENAI|OTEL|TEMPORAL)_/.test(name)) delete process.env[name];
}
