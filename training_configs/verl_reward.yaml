# Rewards from `webgrader serve`. To use them in a config of your own, list this file in its defaults after ppo_trainer.
reward:
  custom_reward_function:
    path: pkg://reward_server.trainers.verl
    name: compute_score
    # VERL prints its config, so the token belongs in WEBGRADER_TOKEN on each node, not here.
    reward_kwargs:
      target: ${oc.env:WEBGRADER_TARGET,"127.0.0.1:50051"}
      fingerprint: ${oc.env:WEBGRADER_FINGERPRINT,null}
      # Seconds for a rollout, including any wait for a server that is restarting.
      timeout: 3600
      max_concurrency: 64
  reward_manager:
    source: importlib
    name: WebgraderRewardManager
    module:
      path: pkg://reward_server.trainers.verl_plugin
  reward_model:
    enable: false

algorithm:
  # VERL drops a rollout whose job is incomplete. Its own `grpo` would give a lone survivor its raw reward as advantage.
  adv_estimator: webgrader_grpo
