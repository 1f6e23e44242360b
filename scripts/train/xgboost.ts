import { execFileSync } from 'node:child_process';
import { mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as v from 'valibot';
import type { ForestData } from '../../src/page/select/forest.ts';
import type { Label } from './labels.ts';

export interface Row extends Label {
  features: Float32Array;
}

export interface Boosting {
  trees: number;
  depth: number;
  rate: number;
  /** The share of the features that each tree may use. */
  columns: number;
}

const Numbers = v.array(v.number());
const Tree = v.object({
  left_children: Numbers,
  right_children: Numbers,
  split_indices: Numbers,
  /** For a leaf, its value. */
  split_conditions: Numbers,
});
const SavedModel = v.object({
  learner: v.object({ gradient_booster: v.object({ model: v.object({ trees: v.array(Tree) }) }) }),
});

/** Fits boosted trees with XGBoost's command-line program. */
export function fitForest(rows: readonly Row[], { trees, depth, rate, columns }: Boosting): ForestData {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'pith-train-'));
  const settings = {
    data: '"rows.csv?format=csv&label_column=0&weight_column=1"',
    model_out: 'model.json',
    objective: 'binary:logistic',
    base_score: 0.5,
    tree_method: 'hist',
    max_bin: 64,
    num_round: trees,
    max_depth: depth,
    eta: rate,
    min_child_weight: 60,
    lambda: 100,
    colsample_bytree: columns,
    // The order of sums, and so the model, would otherwise depend on the machine.
    nthread: 1,
  };
  const config = Object.entries(settings).map(([name, value]) => `${name} = ${value}\n`);
  writeFileSync(join(folder.path, 'train.conf'), config.join(''));
  writeFileSync(join(folder.path, 'rows.csv'), rows.map(lineOf).join(''));
  execFileSync('xgboost', ['train.conf'], { cwd: folder.path, stdio: 'pipe' });

  const saved = v.parse(SavedModel, JSON.parse(readFileSync(join(folder.path, 'model.json'), 'utf8')));
  const forest: ForestData = { depth, columns: [], thresholds: [], leaves: [] };
  for (const tree of saved.learner.gradient_booster.model.trees) appendTree(forest, tree);
  return forest;
}

/** Features are written as whole numbers of this fraction, which is quick to print and keeps thresholds short. */
const STEPS = 1000;
const lines = new WeakMap<Row, string>();

function lineOf(row: Row): string {
  return lines.getOrInsertComputed(row, ({ share, weight, features }) => {
    const steps = Int32Array.from(features.map((value) => Math.floor(Math.min(value, 1e6) * STEPS)));
    return `${share.toFixed(2)},${weight.toFixed(3)},${steps.join(',')}\n`;
  });
}

/** Lays a tree out level by level. A leaf above the last level stands for both of its own children. */
function appendTree(forest: ForestData, tree: v.InferOutput<typeof Tree>): void {
  const isLeaf = (node: number): boolean => tree.left_children[node] === -1;
  const valueOf = (node: number): number => tree.split_conditions[node] ?? 0;
  let nodes = [0];
  for (let level = 0; level < forest.depth; level++) {
    forest.columns.push(...nodes.map((node) => (isLeaf(node) ? 0 : (tree.split_indices[node] ?? 0))));
    forest.thresholds.push(...nodes.map((node) => (isLeaf(node) ? 0 : Math.ceil(valueOf(node)) / STEPS)));
    nodes = nodes.flatMap((node) =>
      isLeaf(node) ? [node, node] : [tree.left_children[node] ?? 0, tree.right_children[node] ?? 0],
    );
  }
  forest.leaves.push(...nodes.map((node) => Math.round(valueOf(node) * 1000)));
}
