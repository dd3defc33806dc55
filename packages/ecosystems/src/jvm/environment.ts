import type { Environment } from '../contracts/environment.js';
import { inHome } from '../shared/home.js';

/** Of Maven's settings, only the place of its repository. The rest may hold passwords. */
function publicMavenSettings(text: string): string {
  const repository = /<localRepository>[^<]*<\/localRepository>/.exec(text.replace(/<!--[^]*?-->/g, ''))?.[0];
  return `<settings>${repository ?? ''}</settings>\n`;
}

/** Of Gradle's properties, those that say which JDK to use. */
function publicGradleProperties(text: string): string {
  return (text.match(/^org\.gradle\.java\..*\n?/gm) ?? []).join('');
}

export const environment: Environment = {
  passed: ['JAVA_HOME', 'GRADLE_USER_HOME', 'MAVEN_USER_HOME', 'SDKMAN_DIR'],
  // Maven passes over a file that came from a mirror which its settings no longer name, unless it cannot tell.
  offline: { MAVEN_OPTS: '-Daether.enhancedLocalRepository.trackingFilename=_any.repositories' },
  credentials: ['.m2/settings.xml', '.m2/settings-security.xml', '.gradle/gradle.properties'],
  publicParts: { '.m2/settings.xml': publicMavenSettings, '.gradle/gradle.properties': publicGradleProperties },
  caches: (variables) => [{ folder: inHome('.m2') }, { folder: variables.GRADLE_USER_HOME ?? inHome('.gradle') }],
};
