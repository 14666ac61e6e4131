#include "speaker.h"

#include <QAudio>
#include <QAudioDevice>
#include <QAudioFormat>
#include <QAudioSink>
#include <QIODevice>
#include <QMediaDevices>
#include <QObject>

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <utility>

namespace stackwell {

namespace {

/// The buffer delays every sound by its length, so it is as short as it can be without gaps in the sound.
constexpr std::chrono::microseconds kBufferLength = std::chrono::milliseconds(30);

QAudioFormat speakerFormat()
{
    QAudioFormat format;
    format.setSampleRate(kSampleRateHz);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    return format;
}

} // namespace

/// The speaker, through Qt Multimedia.
class MultimediaSpeaker : public QObject, public Speaker {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "org.stackwell.Speaker/1")
    Q_INTERFACES(stackwell::Speaker)

public:
    MultimediaSpeaker()
    {
        // Asking now connects to the sound server, so that the first sound need not wait for that.
        m_device = QMediaDevices::defaultAudioOutput();
        connect(new QMediaDevices(this), &QMediaDevices::audioOutputsChanged, this, &MultimediaSpeaker::followDefault);
    }

    std::optional<std::size_t> room() override
    {
        if (!m_sink && !m_device.isNull()) {
            m_sink = std::make_unique<QAudioSink>(m_device, speakerFormat());
            m_sink->setBufferSize(speakerFormat().bytesForDuration(kBufferLength.count()));
            m_stream = m_sink->start();
        }
        // A stream that has died can still call itself active, and then has -1 bytes free.
        const qsizetype freeBytes =
            m_stream == nullptr || m_sink->state() == QAudio::StoppedState ? -1 : m_sink->bytesFree();
        if (freeBytes < 0) {
            close();
            return std::nullopt;
        }
        return freeBytes / sizeof(std::int16_t);
    }

    void write(std::span<const std::int16_t> samples) override
    {
        m_stream->write(reinterpret_cast<const char*>(samples.data()), static_cast<qint64>(samples.size_bytes()));
    }

    void close() override
    {
        m_stream = nullptr;
        m_sink.reset();
    }

private:
    void followDefault()
    {
        if (const QAudioDevice device = QMediaDevices::defaultAudioOutput(); std::exchange(m_device, device) != device)
            close();
    }

    QAudioDevice m_device;
    std::unique_ptr<QAudioSink> m_sink;
    QIODevice* m_stream = nullptr;
};

} // namespace stackwell

#include "multimedia_speaker.moc"
