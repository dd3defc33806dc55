import { posix } from 'node:path';
import { listFolder } from '@signoff/core/system';
import type { Project } from '../contracts/project.js';
import { inHome } from '../shared/home.js';

interface BuildTool {
  program: string;
  manifests: readonly string[];
  wrapper: string;
  wrapperSettings: string;
  /** Where the tool keeps what it has downloaded. */
  home(): string;
  /** What marks a folder in which it has built. */
  output: string;
  flags: string;
}

const MAVEN: BuildTool = {
  program: 'mvn',
  manifests: ['pom.xml'],
  wrapper: 'mvnw',
  wrapperSettings: '.mvn/wrapper/maven-wrapper.properties',
  home: () => process.env.MAVEN_USER_HOME ?? inHome('.m2'),
  output: 'target',
  flags: '--batch-mode',
};
const GRADLE: BuildTool = {
  program: 'gradle',
  manifests: ['settings.gradle', 'settings.gradle.kts', 'build.gradle', 'build.gradle.kts'],
  wrapper: 'gradlew',
  wrapperSettings: 'gradle/wrapper/gradle-wrapper.properties',
  home: () => process.env.GRADLE_USER_HOME ?? inHome('.gradle'),
  output: '.gradle',
  flags: '--continue',
};

export const BUILD_TOOLS = [MAVEN, GRADLE];

export function toolsOf(project: Project): BuildTool[] {
  return BUILD_TOOLS.filter(({ manifests }) => manifests.some((name) => project.has(name)));
}

/** Of two tools, the one that the user has built with. */
export async function buildToolOf(project: Project): Promise<BuildTool> {
  const tools = toolsOf(project);
  const tool = tools.find(({ output }) => project.installed(output)) ?? tools[0] ?? MAVEN;
  return { ...tool, program: await programOf(tool, project) };
}

/** The project's wrapper, unless it has yet to download its version of the tool and another is installed. */
async function programOf(tool: BuildTool, project: Project): Promise<string> {
  if (!project.has(tool.wrapper)) return tool.program;
  const address = /^distributionUrl=(\S+)/m.exec(await project.text(tool.wrapperSettings))?.[1] ?? '';
  const name = posix.basename(address, '.zip');
  const downloaded = listFolder(`${tool.home()}/wrapper/dists`).map((entry) => entry.name);
  const isDownloaded = downloaded.includes(name) || downloaded.includes(name.replace(/-bin$/, ''));
  return isDownloaded || !project.hasProgram(tool.program) ? `./${tool.wrapper}` : tool.program;
}
