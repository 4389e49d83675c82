"""The compound request's steps in Chainlit. They are constants: no model, tool or database runs,
and the answer is sent whole, as Reservo's is at pace 0."""

import chainlit as cl

STEPS = (
    ("get_quote", {"room": "Focus", "tier": "pro", "hours": 3}, {"price_cents": 6000}),
    ("handoff_to_policy_agent", {"question": "¿Y si no me presento?"}, {"status": "handed_off"}),
    ("search_docs", {"query": "no me presento"}, {"text": "Se cobra el 50% del precio."}),
)


@cl.on_message
async def answer(_message):
    for name, given, result in STEPS:
        async with cl.Step(name=name, type="tool") as step:
            step.input, step.output = given, result
    await cl.Message("Focus, pro, 3 h cuesta $60.00. Si no vienes se cobra el 50%: $30.00.").send()
