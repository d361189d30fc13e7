"""Voice, files, and what else can be sent."""

from core.model.limits import FILE_BYTES, RECORDING_SECONDS

_MEGABYTES = FILE_BYTES // 2**20

SOMEONE = "别人"
RETRY = "再试一次"
VOICE_OFF = (
    "我还听不了语音，这条没有记下，先打字告诉我吧。\n"
    "开启方法：设置 KEPT_STT_MODEL=small 并安装 kept[voice]，在本机识别；"
    "或者再设置 KEPT_STT_BASE_URL 和 KEPT_STT_API_KEY，用在线服务。"
)
RECORDING_TOO_LONG = (
    f"这段录音太长了，没有记下。最多 {RECORDING_SECONDS // 60} 分钟、{_MEGABYTES} MB，分几段发给我吧。"
)
FILE_TOO_BIG = f"这个文件超过了 {_MEGABYTES} MB，我收不了。可以在运行我的电脑上用 kept import 导入。"
NOT_UNDERSTOOD = "这个我还看不懂。文字、语音、照片和位置都可以发给我。"
CAPTION_ONLY = "这个附件我存不了，只看配的文字。"
NOTHING_HEARD = "这条语音里没听到说话，再说一遍吧。"
RETRYING = "好，再试一次。"
RETRY_GONE = "这条已经重试过，或者放得太久了，需要的话请重新发一次。"
COULD_NOT_ATTACH = "（附件没能发出来）"


def contact(name: str, phone: str) -> str:
    return f"{name}的电话是{phone}"


def failed(*, spoken: bool, final: bool, reason: str) -> str:
    what = "这条语音没转成文字" if spoken else "这个文件没下载下来"
    if not final:
        return f"{what}，我会自动再试；急的话先打字告诉我。" if spoken else f"{what}，我会自动再试。"
    return f"{what}，内容还没有记下（{reason}）。"
