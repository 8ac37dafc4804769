# The warm start with the values of the WebGrader paper (arXiv 2608.06474), for VERL 0.9.1.
#   torchrun --nproc-per-node 8 -m verl.trainer.sft_trainer --config-path "$PWD/training_configs" --config-name sft
hydra:
  searchpath: [pkg://verl.trainer.config]

defaults:
  - sft_trainer_engine
  - _self_

data:
  train_files: outputs/sft.parquet
  train_batch_size: 32
  max_length: 16384
  max_token_len_per_gpu: 16384
  # VERL's own class stops on Qwen3's template, and with ignore_input_ids_mismatch it drops each reply's reasoning.
  custom_cls:
    path: pkg://reward_server.datasets.verl_sft
    name: ReplyDataset
  # VERL's default is the text "none", which it reads as true. Rollouts leave the choice to the template.
  enable_thinking_default: null

model:
  path: Qwen/Qwen3-8B

engine:
  dtype: bfloat16

optim:
  lr: 4.0e-5
  lr_scheduler_type: cosine
  lr_warmup_steps_ratio: 0.1

checkpoint:
  save_contents: [model, optimizer, extra, hf_model]

trainer:
  project_name: webgrader
  experiment_name: sft
  default_local_dir: outputs/sft
  total_epochs: 1
  n_gpus_per_node: 8
  logger: [console]
