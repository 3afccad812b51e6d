/** Training mode. With `dev`, it follows the builds of `arena plugin dev`. */
import type { VNode } from "preact";
import { Failure, Loading } from "../parts/notice";
import { Gym } from "../parts/training/gym";
import { strings } from "../strings";
import { useDev, useTraining } from "../training/hooks";

export function TrainingPage({ dev }: { dev: boolean }): VNode {
  const { build, failure: devFailure } = useDev(dev);
  const { ready, failure } = useTraining(build);
  if (ready) return <Gym {...ready} build={build} problem={failure ?? devFailure} />;
  return failure ? <Failure cause={failure} /> : <Loading text={strings.loading} />;
}
