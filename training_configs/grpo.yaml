# GRPO with the values of the WebGrader paper (arXiv 2608.06474, table 22), for VERL 0.9.1 on eight 80 GB GPUs.
#   python -m verl.trainer.main_ppo --config-path "$PWD/training_configs" --config-name grpo
hydra:
  searchpath: [pkg://verl.trainer.config]

defaults:
  - ppo_trainer
  - verl_reward
  - _self_

data:
  train_files: outputs/rl/train.parquet
  val_files: outputs/rl/val.parquet
  train_batch_size: 4
  max_prompt_length: 4096
  max_response_length: 16384
  filter_overlong_prompts: true

algorithm:
  use_kl_in_reward: false

actor_rollout_ref:
  model:
    path: outputs/sft-model
    use_remove_padding: true
    enable_gradient_checkpointing: true
  actor:
    optim:
      lr: 2.0e-6
      weight_decay: 0.01
    ppo_mini_batch_size: 4
    use_dynamic_bsz: true
    ppo_max_token_len_per_gpu: 24576
    use_kl_loss: true
    kl_loss_coef: 0.01
    entropy_coeff: 0
    clip_ratio: 0.2
    clip_ratio_low: 0.2
    clip_ratio_high: 0.2
    loss_agg_mode: token-mean
  rollout:
    name: vllm
    n: 8
    temperature: 0.7
    top_p: 0.95
    top_k: 20

trainer:
  project_name: webgrader
  experiment_name: grpo
  nnodes: 1
  n_gpus_per_node: 8
  total_training_steps: 100
  # The rest are our choices, not the paper's.
  total_epochs: 100  # VERL stops at whichever comes first, and an epoch of few prompts is a single step.
  save_freq: 20
  test_freq: 20
  logger: [console]
