"""The baseline: a python-telegram-bot program that only repeats what it is told."""

import os

from telegram.ext import Application, MessageHandler, filters


async def repeat(update, context):
    await update.message.reply_text(update.message.text)


if __name__ == "__main__":
    builder = Application.builder().token(os.environ["KEPT_TELEGRAM_TOKEN"])
    application = builder.base_url(os.environ["KEPT_TELEGRAM_API_URL"] + "/bot").build()
    application.add_handler(MessageHandler(filters.TEXT, repeat))
    application.run_polling()
